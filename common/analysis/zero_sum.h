#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "hannan/game/table_game.h"

namespace hannan {

/// Profiles of a zero-sum game that is solved in seconds.
inline constexpr std::size_t kMaxMinimaxProfiles = 1'000'000;

struct Minimax {
  double value = 0;  ///< What the first player can make sure of, and the second can hold it to.
  std::array<std::vector<double>, 2> strategies;
};

/// What the payoffs add up to, if the game has two players and that is the same at every profile.
std::optional<double> constant_sum(const TableGame& game);

/// Solves a game that has a `constant_sum`. Throws an InputError that says why if the linear
/// program is over the limit or cannot be solved reliably.
Minimax solve_zero_sum(const TableGame& game);

}  // namespace hannan
