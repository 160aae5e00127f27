#include <vector>

#include "hannan/game/catalog/entries.h"
#include "hannan/game/limits.h"
#include "hannan/game/table_game.h"

namespace hannan::games {
namespace {

std::shared_ptr<const Game> make_coordination(const Arguments& arguments) {
  const std::size_t players = arguments.count("players", 1, kMaxTablePlayers);
  const std::size_t actions = arguments.count("actions", 1, kMaxActions);
  const std::vector<std::size_t> shape(players, actions);

  std::vector<double> payoffs(check_table_shape(shape));
  for (Action action = 0; action < actions; ++action) {
    payoffs[profile_index<Action>(shape, std::vector(players, action))] = 1;
  }
  return std::make_shared<TableGame>("Coordination", unnamed_players(shape),
                                     std::vector(players, payoffs));
}

}  // namespace

GameEntry coordination() {
  return {{"coordination",
           "Everyone gets 1 if all choose the same action, and 0 otherwise.",
           {{"players", "2", "number of players"}, {"actions", "2", "actions of each player"}}},
          make_coordination};
}

}  // namespace hannan::games
