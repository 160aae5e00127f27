#pragma once

#include <memory>
#include <span>

#include "hannan/game/finite_game.h"
#include "hannan/math/deviation_set.h"

namespace hannan {

/// Nash's map, alone in a set. It takes a point of the product of the players' simplices, adds to
/// each action's probability what that action would gain, as a share of its player's payoff range,
/// and rescales. Its fixed points are exactly the Nash equilibria, so by Hazan and Kale's Theorem 4
/// having no regret against it is as hard as finding one.
DeviationSet nash_map(const std::shared_ptr<const FiniteGame>& game);

/// The most that a player could gain alone at such a point, in the game's units.
double nash_gap(const FiniteGame& game, std::span<const double> profile);

}  // namespace hannan
