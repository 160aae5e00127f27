#include "hannan/sweep/sample.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "hannan/text/error.h"
#include "hannan/text/words.h"

namespace hannan::sweep {
namespace {

constexpr std::size_t kBlockValues = 131'072;
constexpr std::size_t kMaxHeldValues = 2'048;
constexpr int kBucketBits = 10;
constexpr double kEndless = std::numeric_limits<double>::infinity();

/// Whole numbers that are in the order of the doubles.
std::uint64_t order_key(double value) {
  const auto bits = std::bit_cast<std::uint64_t>(value);
  constexpr std::uint64_t kSign = std::uint64_t{1} << 63U;
  return (bits & kSign) == 0 ? bits | kSign : ~bits;
}

}  // namespace

Sample::Sample(std::size_t columns, std::filesystem::path scratch)
    : columns_(columns),
      block_rows_(std::max<std::size_t>(kBlockValues / columns, 1)),
      block_(columns),
      scratch_path_(std::move(scratch)) {}

void Sample::add(std::span<const double> row) {
  for (std::size_t column = 0; column < columns_; ++column) {
    // Adding zero turns -0, which has a key of its own, into 0.
    block_[column].push_back(row[column] + 0.0);
  }
  if (++rows_ % block_rows_ == 0) {
    spill();
  }
}

void Sample::spill() {
  if (!scratch_.is_open()) {
    scratch_.open(scratch_path_, std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary);
    std::filesystem::remove(scratch_path_);
  }
  scratch_.seekp(0, std::ios::end);
  for (std::vector<double>& values : block_) {
    scratch_.write(reinterpret_cast<const char*>(values.data()),
                   static_cast<std::streamsize>(std::span(values).size_bytes()));
    values.clear();
  }
}

void Sample::scan(std::size_t column,
                  const std::function<void(std::span<const double>)>& on_values) {
  const std::uint64_t spilled = rows_ / block_rows_;
  std::vector<double> values(spilled > 0 ? block_rows_ : 0);
  const std::size_t bytes = std::span(values).size_bytes();
  for (std::uint64_t block = 0; block < spilled; ++block) {
    scratch_.seekg(static_cast<std::streamoff>((block * columns_ + column) * bytes));
    if (!scratch_.read(reinterpret_cast<char*>(values.data()),
                       static_cast<std::streamsize>(bytes))) {
      throw Failure("{}: writing failed; the disk may be full", printable(scratch_path_.string()));
    }
    on_values(values);
  }
  on_values(block_[column]);
}

Statistics Sample::describe(std::size_t column) {
  double sum = 0;
  Window all{.least = kEndless, .most = -kEndless, .count = rows_};
  scan(column, [&](std::span<const double> values) {
    for (const double value : values) {
      sum += value;
      all.least = std::min(all.least, value);
      all.most = std::max(all.most, value);
    }
  });
  Statistics statistics{.mean = sum / static_cast<double>(rows_)};
  if (std::isnan(sum)) {
    return statistics;
  }

  held_.clear();
  for (std::size_t index = 0; index < kQuantiles.size(); ++index) {
    const double place = kQuantiles[index] * static_cast<double>(rows_ - 1);
    const double lower = value_at(column, all, static_cast<std::uint64_t>(std::floor(place)));
    const double upper = value_at(column, all, static_cast<std::uint64_t>(std::ceil(place)));
    statistics.quantiles[index] = lower + (upper - lower) * (place - std::floor(place));
  }
  return statistics;
}

double Sample::value_at(std::size_t column, Window window, std::uint64_t rank) {
  if (rank == 0 || rank == rows_ - 1) {
    return rank == 0 ? window.least : window.most;
  }
  if (rank >= held_below_ && rank - held_below_ < held_.size()) {
    return held_[rank - held_below_];
  }
  while (window.least < window.most && window.count > kMaxHeldValues) {
    window = narrow(column, window, rank);
  }
  if (window.least == window.most) {
    return window.least;
  }
  held_.clear();
  held_below_ = window.below;
  scan(column, [&](std::span<const double> values) {
    std::ranges::copy_if(values, std::back_inserter(held_), [&](double value) {
      return value >= window.least && value <= window.most;
    });
  });
  std::ranges::sort(held_);
  return held_[rank - held_below_];
}

/// Cuts the window into buckets, and returns the one that has the rank.
Sample::Window Sample::narrow(std::size_t column, const Window& window, std::uint64_t rank) {
  const std::uint64_t first_key = order_key(window.least);
  const std::uint64_t width = order_key(window.most) - first_key;
  const unsigned shift = std::max(static_cast<int>(std::bit_width(width)) - kBucketBits, 0);
  std::vector<Window> buckets((width >> shift) + 1, {.least = kEndless, .most = -kEndless});
  scan(column, [&](std::span<const double> values) {
    for (const double value : values) {
      if (const std::uint64_t offset = order_key(value) - first_key; offset <= width) {
        Window& bucket = buckets[offset >> shift];
        bucket.least = std::min(bucket.least, value);
        bucket.most = std::max(bucket.most, value);
        ++bucket.count;
      }
    }
  });
  auto bucket = buckets.begin();
  std::uint64_t below = window.below;
  for (; below + bucket->count <= rank; ++bucket) {
    below += bucket->count;
  }
  bucket->below = below;
  return *bucket;
}

}  // namespace hannan::sweep
