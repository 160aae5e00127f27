#pragma once

#include <vector>

#include "hannan/game/finite_game.h"

namespace hannan::testing {

/// What each seat gets at a profile.
inline std::vector<double> payoffs_at(const FiniteGame& game, const std::vector<Action>& profile) {
  Ragged<double> choices(game.action_counts());
  game.pure_payoffs(profile, choices);
  std::vector<double> payoffs(profile.size());
  for (std::size_t seat = 0; seat < profile.size(); ++seat) {
    payoffs[seat] = choices[seat][profile[seat]];
  }
  return payoffs;
}

}  // namespace hannan::testing
