#include "hannan/analysis/nash_map.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "hannan/math/deviations/families.h"

namespace hannan {
namespace {

/// What each action would gain over its player's strategy, or 0.
Ragged<double> action_gains(const FiniteGame& game, std::span<const double> profile) {
  Ragged<double> strategies(game.action_counts());
  std::ranges::copy(profile, strategies.flat().begin());
  Ragged<double> gains = strategies;
  game.mixed_payoffs(strategies, gains);
  for (std::size_t seat = 0; seat < game.seats(); ++seat) {
    const auto earned = dot<double>(strategies[seat], gains[seat]);
    for (double& gain : gains[seat]) {
      gain = positive_part(gain - earned);
    }
  }
  return gains;
}

}  // namespace

DeviationSet nash_map(const std::shared_ptr<const FiniteGame>& game) {
  const auto apply = [game](std::span<const double> profile, std::span<double> image) {
    const Ragged<double> gains = action_gains(*game, profile);
    std::ranges::copy(profile, image.begin());
    for (std::size_t seat = 0; seat < game->seats(); ++seat) {
      const std::span<double> strategy = image.first(gains[seat].size());
      add_scaled(strategy, reciprocal_or_zero(game->range(seat).width()), gains[seat]);
      normalize(strategy);
      image = image.subspan(strategy.size());
    }
  };
  std::vector<ConvexSet> simplices;
  for (const std::size_t actions : game->action_counts()) {
    simplices.emplace_back(Simplex{actions});
  }
  return custom_maps("nash", ProductSet(std::move(simplices)), {{"Nash's map", apply}});
}

double nash_gap(const FiniteGame& game, std::span<const double> profile) {
  return maximum<double>(action_gains(game, profile).flat());
}

}  // namespace hannan
