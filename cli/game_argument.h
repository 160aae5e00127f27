#pragma once

#include <string>

#include <fmt/format.h>

#include "hannan/game/concave_game.h"
#include "hannan/text/command.h"
#include "hannan/text/number.h"
#include "hannan/text/table.h"

// What the commands that take a GAME share.

namespace hannan::cli {

inline Option game_option() {
  return {"GAME", "", "A game from `hannan list`, or a .nfg, .csv or .json file", Occurs::kOnce};
}

/// The line `Chicken (2x2)`.
inline std::string describe_game(const Game& game) {
  const std::string shape =
      is_concave(game) ? counted(game.seats(), "player") : describe_shape(game.action_counts());
  return wrap(fmt::format("{} ({})", game.title().empty() ? "Untitled game" : game.title(), shape));
}

}  // namespace hannan::cli
