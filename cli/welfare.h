#pragma once

#include <optional>
#include <string>

#include "hannan/analysis/correlated.h"
#include "hannan/cli/experiment.h"

namespace hannan::cli {

/// The sum of the players' mean payoffs in a match, beside what equilibria allow.
struct Welfare {
  double reached = 0;

  /// Empty unless the game is finite, and small enough to be solved in some milliseconds.
  std::optional<WelfareRange> correlated;
  std::optional<WelfareRange> coarse;
};

Welfare measure_welfare(const Result& result);

/// A section of the text result, or nothing if there is no range to show.
std::string format_welfare(const Welfare& welfare);

}  // namespace hannan::cli
