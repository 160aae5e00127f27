#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/game/player.h"
#include "hannan/math/range.h"

namespace hannan {

/// What every game has: a title, players and the range of each one's payoffs. A game is immutable,
/// so any number of matches and threads may share it.
class Game {
 public:
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  const std::string& title() const { return title_; }
  std::size_t seats() const { return players_->size(); }
  const Players& players() const { return *players_; }
  std::span<const std::size_t> action_counts() const { return action_counts_; }

  /// The players, for a holder that must not keep the game.
  const std::shared_ptr<const Players>& shared_players() const { return players_; }

  /// An interval that holds every payoff of `seat`, and depends on no other seat's payoffs.
  virtual Range range(std::size_t seat) const = 0;

 protected:
  /// Makes the names usable, and throws an InputError if the game is over a limit.
  Game(std::string_view title, Players players);

 private:
  std::string title_;
  std::vector<std::size_t> action_counts_;
  std::shared_ptr<const Players> players_;
};

}  // namespace hannan
