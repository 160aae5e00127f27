#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hannan/analysis/correlated.h"
#include "hannan/analysis/mixed_nash.h"
#include "hannan/analysis/zero_sum.h"

namespace hannan::cli {

/// One part of a solution, or the reason why it is out of reach.
template <class Value>
struct Attempt {
  std::optional<Value> value;
  std::string refusal;
};

/// What `hannan solve` finds.
struct Solution {
  std::shared_ptr<const TableGame> game;
  Attempt<std::vector<std::vector<Action>>> pure;
  Attempt<ExtremeEquilibria> mixed;
  Attempt<WelfareRange> correlated;
  Attempt<WelfareRange> coarse;
  std::optional<double> constant_sum;
  Attempt<Minimax> minimax;  ///< Tried only if there is a constant sum.
};

std::string format_solution(const Solution& solution);

}  // namespace hannan::cli
