#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "hannan/game/table_game.h"

namespace hannan {

/// Actions of the player with fewer, and of both together.
inline constexpr std::size_t kMaxNashActions = 15;
inline constexpr std::size_t kMaxNashLabels = 64;

struct MixedEquilibrium {
  std::array<std::vector<double>, 2> strategies;
  std::array<double, 2> payoffs{};
};

struct ExtremeEquilibria {
  std::vector<MixedEquilibrium> equilibria;  ///< Those that use the fewest actions come first.

  /// Whether two of them share a player's strategy, so that their mixtures are equilibria too.
  /// Otherwise the list is all the equilibria that there are.
  bool span_more = false;
};

/// The extreme Nash equilibria of a two-player game, degenerate or not: the pairs of vertices of
/// the best-response polytopes at which every action is unused or a best response.
///
/// The arithmetic is exact, on the simple fraction that a payoff stands for or else on its binary
/// value. Throws an InputError that says why if the game has other than two players, is over the
/// limits, or takes more than a fixed amount of work.
ExtremeEquilibria extreme_nash_equilibria(const TableGame& game);

}  // namespace hannan
