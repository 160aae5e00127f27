#pragma once

#include <cstddef>
#include <vector>

#include "hannan/game/finite_game.h"

namespace hannan {

inline constexpr std::size_t kMaxPureEquilibria = 1'000'000;

/// Every pure Nash equilibrium, in row-major order, from one pass over the payoffs. Throws an
/// InputError if the game is too large for a table, or they are too many to list.
std::vector<std::vector<Action>> pure_nash_equilibria(const FiniteGame& game);

/// Their number, however large.
std::size_t count_pure_nash_equilibria(const FiniteGame& game);

}  // namespace hannan
