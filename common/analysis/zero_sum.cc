#include "hannan/analysis/zero_sum.h"

#include <algorithm>
#include <cmath>

#include "hannan/analysis/linear_program.h"
#include "hannan/math/fraction.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {

std::optional<double> constant_sum(const TableGame& game) {
  if (game.seats() != 2) {
    return std::nullopt;
  }
  const std::vector<double> first = game.table(0)->row_major();
  const std::vector<double> second = game.table(1)->row_major();
  // Sums of decimals, such as 0.1 + 0.2 and 0.3 + 0, differ in their last bit.
  const auto rounding = [&](std::size_t i) {
    return 0x1p-52 * (std::abs(first[i]) + std::abs(second[i]));
  };
  const double total = first[0] + second[0];
  for (std::size_t i = 1; i < first.size(); ++i) {
    if (std::abs(first[i] + second[i] - total) > rounding(i) + rounding(0)) {
      return std::nullopt;
    }
  }
  return snapped(total, rounding(0));
}

Minimax solve_zero_sum(const TableGame& game) {
  const std::size_t rows = game.action_counts()[0];
  const std::size_t columns = game.action_counts()[1];
  if (rows * columns > kMaxMinimaxProfiles) {
    throw InputError("the game has {} profiles, over the limit of {}", with_commas(rows * columns),
                     with_commas(kMaxMinimaxProfiles));
  }

  // The variables are the first player's strategy and a payoff that it gets against every column.
  const std::vector<double> payoffs = standardized(game.table(0)->row_major());
  LinearProgram program = {rows, std::vector<Constraint>(columns)};
  for (std::size_t column = 0; column < columns; ++column) {
    for (std::size_t row = 0; row < rows; ++row) {
      program.constraints[column].add(row, payoffs[row * columns + column]);
    }
    program.constraints[column].add(rows, -1);
  }
  std::vector<double> objective(rows + 1);
  objective.back() = 1;
  const Optimum optimum = maximize(program, objective);

  // The prices of the columns are the second player's strategy.
  Ragged<double> strategies(game.action_counts());
  std::ranges::copy(optimum.prices, strategies[1].begin());
  clean_distribution(strategies[1]);
  std::vector<double> row_payoffs(rows);
  game.table(0)->against<double>(strategies, row_payoffs);
  return {clean_mean(optimum.distribution, row_payoffs),
          {optimum.distribution, {strategies[1].begin(), strategies[1].end()}}};
}

}  // namespace hannan
