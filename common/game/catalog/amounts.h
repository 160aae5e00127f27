#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "hannan/game/player.h"

namespace hannan::games {

/// Nameless players whose actions are the amounts from `low` to `high`: `bid-0`, `bid-1` and so on.
/// A bare number would be taken for an action's index.
inline Players players_with_amounts(std::size_t players, std::string_view verb, std::size_t low,
                                    std::size_t high) {
  Players all = unnamed_players(std::vector(players, high - low + 1));
  for (Player& player : all) {
    for (std::size_t amount = low; amount <= high; ++amount) {
      player.actions[amount - low] = fmt::format("{}-{}", verb, amount);
    }
  }
  return all;
}

}  // namespace hannan::games
