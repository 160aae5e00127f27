#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hannan {

/// The 256 bits that start a random stream.
struct Seed {
  std::array<std::uint8_t, 32> bytes{};

  /// The seed that a user means by `--seed number`.
  static Seed from_number(std::uint64_t number);

  /// A seed that nobody can guess, from the system's generator.
  static Seed secret();

  /// An independent seed for one purpose. It is a SHA-256 hash, so its holder learns nothing of
  /// this seed or of the others derived from it.
  Seed derive(std::string_view purpose, std::uint64_t index = 0) const;

  /// One of the four 64-bit words, read little-endian.
  std::uint64_t word(std::size_t index) const;

  bool operator==(const Seed&) const = default;
};

/// `Seed::derive` of each, as for the lanes of a vector.
std::vector<Seed> derive_each(std::span<const Seed> seeds, std::string_view purpose,
                              std::uint64_t index = 0);

}  // namespace hannan
