#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "hannan/game/game.h"
#include "hannan/text/spec.h"

namespace hannan {

struct GameEntry {
  Listing listing;
  std::function<std::shared_ptr<const Game>(const Arguments&)> make;
};

/// Every built-in game. `hannan list`, the suggestions in error messages and the contract tests all
/// read this list.
const std::vector<GameEntry>& game_catalog();

bool in_catalog(std::string_view spec);

/// The game that a user means by a catalog spec or the path of a file. Throws an InputError.
/// The catalog comes first: a file named `chicken` is reached as `./chicken`.
std::shared_ptr<const Game> load_game(std::string_view name);

}  // namespace hannan
