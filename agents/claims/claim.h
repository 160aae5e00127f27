#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "hannan/claims/trial.h"

namespace hannan {

/// The values that agree with a claim. A NaN never does.
struct Bound {
  std::optional<double> least = std::nullopt;
  std::optional<double> most = std::nullopt;

  static Bound around(double value, double margin) { return {value - margin, value + margin}; }

  bool admits(double value) const {
    return value >= least.value_or(value) && value <= most.value_or(value);
  }
};

/// `at most 3`, `at least 1`, `1 to 3` or `2`.
std::string to_string(const Bound& bound);

/// Something that a paper says, and an experiment that could contradict it. The bound comes from a
/// proof or an independent calculation, and leaves enough room for chance to suit any seed.
struct Claim {
  std::string name;       ///< `paper/topic`, by which a user picks it.
  std::string source;     ///< Where the paper says it.
  std::string statement;  ///< A sentence, corrected where the paper needs it.
  std::string quantity;   ///< What the experiment measures, and on what.
  Bound bound;
  std::function<double(const Trial&)> measure;
};

enum class Length : std::uint8_t {
  kFull,
  kQuick,  ///< The longest experiments are cut short, with bounds to match.
};

/// Every claim, in the order of the papers. `hannan reproduce` and the tests both run this list.
std::vector<Claim> claim_catalog(Length length);

struct Verdict {
  bool passed = false;
  std::optional<double> measured = std::nullopt;  ///< Empty if the experiment could not finish.
  std::string failure = {};
};

/// Runs the experiment. An agent that refuses its seat, or makes an invalid move, fails the claim.
Verdict check(const Claim& claim, const Trial& trial);

}  // namespace hannan
