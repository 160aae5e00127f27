#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace hannan {

/// The first checkpoint after `round`. Checkpoints are the whole numbers nearest to
/// 10^(k / `per_decade`), so they include 1, 10, 100 and so on, evenly spaced on a log axis.
inline std::uint64_t next_checkpoint(std::uint64_t round, unsigned per_decade) {
  const double decades = std::log10(std::max(1.0, static_cast<double>(round)));
  for (auto step = static_cast<unsigned>(decades * per_decade);; ++step) {
    const double exact = std::pow(10.0, static_cast<double>(step) / per_decade);
    if (const auto checkpoint = static_cast<std::uint64_t>(std::round(exact)); checkpoint > round) {
      return checkpoint;
    }
  }
}

/// The same, or `cap` if that comes first. With a `per_decade` of 0 there is only the cap.
inline std::uint64_t next_checkpoint(std::uint64_t round, unsigned per_decade, std::uint64_t cap) {
  return per_decade == 0 ? cap : std::min(next_checkpoint(round, per_decade), cap);
}

}  // namespace hannan
