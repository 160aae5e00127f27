#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "hannan/game/finite_game.h"

namespace hannan {

/// Every pure Nash equilibrium, in row-major order, found by trying each profile. Returns nothing
/// if the game has more than `most_profiles`.
std::optional<std::vector<std::vector<Action>>> pure_nash_equilibria(const FiniteGame& game,
                                                                     std::size_t most_profiles);

}  // namespace hannan
