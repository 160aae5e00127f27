#include "hannan/game/catalog.h"

#include <algorithm>

#include "hannan/game/catalog/entries.h"
#include "hannan/game/game_file.h"

namespace hannan {

bool in_catalog(std::string_view spec) {
  const std::string name = lower_case(spec_name(spec));
  return std::ranges::any_of(game_catalog(),
                             [&](const GameEntry& entry) { return entry.listing.name == name; });
}

const std::vector<GameEntry>& game_catalog() {
  static const std::vector<GameEntry> catalog = {
#define HANNAN_GAME(name) games::name(),
#include "hannan/game/catalog/list.inc"
#undef HANNAN_GAME
  };
  return catalog;
}

std::shared_ptr<const Game> load_game(std::string_view name) {
  if (!in_catalog(name) && names_game_file(name)) {
    return read_game_file(name);
  }
  const GameEntry& entry = find_entry("game", game_catalog(), name);
  return entry.make(Arguments(entry.listing, name));
}

}  // namespace hannan
