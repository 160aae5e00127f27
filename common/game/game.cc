#include "hannan/game/game.h"

#include <utility>

#include "hannan/game/limits.h"
#include "hannan/text/words.h"

namespace hannan {

Game::Game(std::string_view title, Players players)
    : title_(trim(printable(title.substr(0, kMaxNameBytes)))),
      action_counts_(count_actions(players)) {
  check_shape(action_counts_);
  players_ = std::make_shared<const Players>(with_usable_names(std::move(players)));
}

}  // namespace hannan
