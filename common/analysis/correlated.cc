#include "hannan/analysis/correlated.h"

#include <algorithm>
#include <utility>

#include "hannan/analysis/linear_program.h"
#include "hannan/game/limits.h"
#include "hannan/game/tabulate.h"
#include "hannan/math/vector.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {
namespace {

/// For each deviation of each seat, what obeying pays more than deviating.
std::vector<Constraint> obedience_constraints(const TableGame& game, Correlation correlation) {
  // A coarse deviation is the action to switch to. A correlated one also has an action to leave.
  const bool coarse = correlation == Correlation::kCoarse;
  std::vector<std::size_t> deviations;
  for (const std::size_t actions : game.action_counts()) {
    deviations.push_back(coarse ? actions : actions * actions);
  }
  Ragged<Constraint> all(deviations);
  for_each_choice(game, [&](const Choice& choice) {
    const std::size_t actions = choice.payoffs.size();
    for (Action from = 0; from < actions; ++from) {
      for (Action to = 0; to < actions; ++to) {
        all[choice.seat][coarse ? to : from * actions + to].add(
            choice.index(from), choice.payoffs[from] - choice.payoffs[to]);
      }
    }
  });

  std::vector<Constraint> tempting;
  for (Constraint& constraint : all.flat()) {
    if (std::ranges::any_of(constraint.weights, [](double loss) { return loss < 0; })) {
      const double unit = typical_size(constraint.weights);
      for (double& weight : constraint.weights) {
        weight /= unit;
      }
      tempting.push_back(std::move(constraint));
    }
  }
  return tempting;
}

std::vector<double> welfare_of_profiles(const TableGame& game) {
  std::vector<double> welfare = game.table(0)->row_major();
  for (std::size_t seat = 1; seat < game.seats(); ++seat) {
    add_scaled<double>(welfare, 1, game.table(seat)->row_major());
  }
  return welfare;
}

void check_program_size(const ProgramSize& size) {
  if (size.constraints > kMaxProgramSize.constraints || size.weights > kMaxProgramSize.weights ||
      size.constraints * size.weights > kMaxProgramWork) {
    throw InputError(
        "the linear program has {} constraints with {} weights, and the limits are {}, {} and {} "
        "for their product",
        with_commas(size.constraints), with_commas(size.weights),
        with_commas(kMaxProgramSize.constraints), with_commas(kMaxProgramSize.weights),
        with_commas(kMaxProgramWork));
  }
}

}  // namespace

ProgramSize program_size(std::span<const std::size_t> action_counts, Correlation correlation) {
  const std::size_t profiles = check_table_shape(action_counts);
  ProgramSize size;
  for (const std::size_t actions : action_counts) {
    size.constraints += correlation == Correlation::kCoarse ? actions : actions * (actions - 1);
    size.weights += profiles * (actions - 1);
  }
  return size;
}

WelfareRange welfare_range(const TableGame& game, Correlation correlation) {
  check_program_size(program_size(game.action_counts(), correlation));
  const std::vector<double> welfare = welfare_of_profiles(game);
  const LinearProgram program = {welfare.size(), obedience_constraints(game, correlation)};
  const auto extreme = [&](double sign) {
    std::vector<double> objective(welfare.size());
    add_scaled<double>(objective, sign, standardized(welfare));
    JointPlay play = {.distribution = maximize(program, objective).distribution};
    play.welfare = clean_mean(play.distribution, welfare);
    return play;
  };
  const JointPlay worst = extreme(-1);
  const auto [least, most] = std::ranges::minmax(welfare);
  return {.worst = worst, .best = least == most ? worst : extreme(1)};
}

}  // namespace hannan
