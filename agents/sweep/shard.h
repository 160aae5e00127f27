#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace hannan::sweep {

inline constexpr std::uint64_t kMaxShards = 10'000;

/// How runs are dealt to shards: round and round like cards, so that each gets its share of every
/// costly cell, and several at a time, so that they fill a vector's lanes. It depends on nothing of
/// the machine.
class Deal {
 public:
  Deal(std::uint64_t runs, std::uint64_t shards)
      : runs_(runs),
        shards_(shards),
        hand_(std::bit_floor(std::clamp<std::uint64_t>(runs / shards / 4, 1, 16))) {}

  std::uint64_t shards() const { return shards_; }
  std::uint64_t shard_of(std::uint64_t run) const { return run / hand_ % shards_; }

  /// How many runs a shard has.
  std::uint64_t size(std::uint64_t shard) const {
    const std::uint64_t lap = hand_ * shards_;
    const std::uint64_t first = shard * hand_;
    return runs_ / lap * hand_ + std::clamp(runs_ % lap, first, first + hand_) - first;
  }

  /// A shard's runs, in rising order.
  std::uint64_t run(std::uint64_t shard, std::uint64_t position) const {
    return (position / hand_ * shards_ + shard) * hand_ + position % hand_;
  }

 private:
  std::uint64_t runs_;
  std::uint64_t shards_;
  std::uint64_t hand_;
};

}  // namespace hannan::sweep
