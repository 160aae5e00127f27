#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "hannan/store/records.h"

namespace hannan {

/// One entrant's results. Means are over its counted matches, each with the same weight.
struct Standing {
  std::size_t entrant = 0;
  std::size_t rank = 0;  ///< From 1. Equal means share a rank. 0 with no finished match.
  std::optional<double> mean_payoff = std::nullopt;  ///< Per round.
  std::optional<double> margin = std::nullopt;       ///< Half the width of the mean's 95% interval.
  double external_regret = 0;                        ///< Per round.
  double swap_regret = 0;
  std::size_t matches = 0;
  std::size_t counted_matches = 0;
  std::size_t forfeits = 0;
  std::uint64_t missed_moves = 0;
  std::map<std::size_t, double> head_to_head =
      {};  ///< Its mean in two-player matches, by opponent.
};

/// An event as if play ended now: a match under way has the rounds, scores and missed moves so far,
/// and no regrets. So it counts in the standings, which do not depend on how long it will last.
struct Scoreboard {
  EventRecord event = {};
  double share_played = 0;  ///< Of all rounds.
};

/// A seat forfeits a match by missing more than half of its moves.
bool is_forfeit(const MatchRecord& match, std::size_t seat);

/// The standings from the finished matches, best first.
///
/// The referee moves at random for an absent entrant, which would be a gift to whoever happened to
/// meet it then. So a forfeited match counts only for those who forfeited it, and so does every
/// match with an entrant that forfeited most of its own. If that leaves someone none, all count.
std::vector<Standing> compute_standings(const EventRecord& event);

}  // namespace hannan
