#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "hannan/game/payoff_table.h"
#include "hannan/game/player.h"
#include "hannan/match/rules.h"
#include "hannan/math/convex_set.h"
#include "hannan/math/range.h"
#include "hannan/math/seed.h"

namespace hannan {

/// A seat's side of a concave game.
struct ConcaveSeat {
  ConvexSet set;
  double gradient_bound = 0;  ///< No gradient of the own payoff is longer than this.
};

/// All that an agent is told before play: names, the rules and its own utility. Nothing here leads
/// to the game or to another seat's payoffs, which is what makes the dynamics uncoupled.
struct Seat {
  std::size_t index = 0;
  std::shared_ptr<const Players> players;
  Feedback feedback = Feedback::kActions;
  std::uint64_t rounds = 0;  ///< The most that will be played.
  Range range;               ///< Holds every own payoff.
  Seed seed;                 ///< Starts this seat's own random stream.

  /// The own payoffs. Null under `payoff` feedback, and where the game has no small table.
  std::shared_ptr<const PayoffTable> table;

  /// Every player's payoffs, only where the organiser has made the game public.
  std::vector<std::shared_ptr<const PayoffTable>> public_tables;

  std::optional<ConcaveSeat> concave;  ///< Empty in a finite game.

  const Player& player() const { return (*players)[index]; }

  /// The number of own actions, or of coordinates in a concave game.
  std::size_t actions() const { return player().actions.size(); }
};

}  // namespace hannan
