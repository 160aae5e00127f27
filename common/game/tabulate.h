#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>

#include "hannan/game/table_game.h"

namespace hannan {

/// What one seat chooses among while the others' actions are fixed: a line through the table.
struct Choice {
  std::size_t seat = 0;
  std::size_t start = 0;
  std::size_t stride = 0;
  std::span<const double> payoffs;  ///< Of each own action.

  /// The place in row-major order of the profile at which the seat plays `action`.
  std::size_t index(Action action) const { return start + action * stride; }
};

/// Visits each seat's choice against each profile of the others, which covers every payoff once.
/// Throws an InputError if the game is too large for a table.
void for_each_choice(const FiniteGame& game, const std::function<void(const Choice&)>& visit);

/// Whether `game` is finite, and small enough for a table of at most `most_profiles`.
bool fits_table(const Game& game, std::size_t most_profiles);

/// `game` itself if it has a table, and otherwise the same game with one. Computed payoffs lose
/// their rounding error, so 0.1 + 0.2 ties with 0.3. Throws an InputError if the game is not finite
/// or its table would be over the limit.
std::shared_ptr<const TableGame> tabulate(const std::shared_ptr<const Game>& game);

}  // namespace hannan
