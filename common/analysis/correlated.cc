#include "hannan/analysis/correlated.h"

#include <algorithm>
#include <cmath>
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

/// Finds the polygon of equilibrium payoffs, with each seat's payoffs scaled to [0, 1].
class RegionSearch {
 public:
  RegionSearch(const TableGame& game, Correlation correlation)
      : game_(game), program_{game.table(0)->profiles(), obedience_constraints(game, correlation)} {
    for (std::size_t seat = 0; seat < scaled_.size(); ++seat) {
      scaled_[seat] = game.table(seat)->row_major();
      std::ranges::transform(scaled_[seat], scaled_[seat].begin(), UnitScale(game.range(seat)));
    }
  }

  std::vector<PayoffPair> corners() {
    // Three directions, since a segment may look like a point from two opposite ones.
    const std::array start = {furthest({1, 0}), furthest({-1, 2}), furthest({-1, -2})};
    for (std::size_t i = 0; i < start.size(); ++i) {
      add_corners(start[i], start[(i + 1) % start.size()]);
    }
    if (corners_.empty()) {
      corners_.push_back(start[0]);
    }
    for (PayoffPair& corner : corners_) {
      for (std::size_t seat = 0; seat < corner.size(); ++seat) {
        corner[seat] = game_.range(seat).low + corner[seat] * game_.range(seat).width();
      }
    }
    return corners_;
  }

 private:
  static constexpr double kTolerance = 1e-3;

  PayoffPair furthest(const PayoffPair& direction) const {
    std::vector<double> objective(program_.probabilities);
    add_scaled<double>(objective, direction[0], scaled_[0]);
    add_scaled<double>(objective, direction[1], scaled_[1]);
    const std::vector<double> play = maximize(program_, objective).distribution;
    return {dot<double>(play, scaled_[0]), dot<double>(play, scaled_[1])};
  }

  /// Adds `from`, and the corners between it and `to`.
  void add_corners(const PayoffPair& from, const PayoffPair& to) {
    const double length = std::hypot(to[0] - from[0], to[1] - from[1]);
    if (length <= kTolerance) {
      return;
    }
    const PayoffPair outward = {(to[1] - from[1]) / length, (from[0] - to[0]) / length};
    const PayoffPair beyond = furthest(outward);
    if (outward[0] * (beyond[0] - from[0]) + outward[1] * (beyond[1] - from[1]) <= kTolerance) {
      corners_.push_back(from);
      return;
    }
    add_corners(from, beyond);
    add_corners(beyond, to);
  }

  const TableGame& game_;
  LinearProgram program_;
  std::array<std::vector<double>, 2> scaled_;
  std::vector<PayoffPair> corners_;
};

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
    WelfareExtreme play = {.distribution = maximize(program, objective).distribution};
    play.welfare = clean_mean(play.distribution, welfare);
    return play;
  };
  const WelfareExtreme worst = extreme(-1);
  const auto [least, most] = std::ranges::minmax(welfare);
  return {.worst = worst, .best = least == most ? worst : extreme(1)};
}

std::vector<PayoffPair> payoff_region(const TableGame& game, Correlation correlation) {
  check_program_size(program_size(game.action_counts(), correlation));
  return RegionSearch(game, correlation).corners();
}

}  // namespace hannan
