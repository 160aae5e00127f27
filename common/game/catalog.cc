#include "hannan/game/catalog.h"

#include "hannan/game/catalog/entries.h"

namespace hannan {

const std::vector<GameEntry>& game_catalog() {
  static const std::vector<GameEntry> catalog = {
      games::prisoners_dilemma(),
      games::chicken(),
      games::stag_hunt(),
      games::battle_of_the_sexes(),
      games::matching_pennies(),
      games::rock_paper_scissors(),
      games::shapley(),
      games::coordination(),
      games::random(),
  };
  return catalog;
}

std::shared_ptr<const Game> load_game(std::string_view name) {
  const GameEntry& entry = find_entry("game", game_catalog(), name);
  return entry.make(Arguments(entry.listing, name));
}

}  // namespace hannan
