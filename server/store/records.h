#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hannan/match/rules.h"

// What is stored of an event. Games, entrants and matches are numbered by their place in it.

namespace hannan {

struct GameRecord {
  std::string name;  ///< A catalog spec, or a file's name without its folder.
  std::optional<std::string> text = std::nullopt;  ///< The file's contents.
  Feedback feedback = Feedback::kActions;
};

struct EntrantRecord {
  std::string name;
  std::string role = {};   ///< The only player that it plays. Empty for any.
  std::string agent = {};  ///< The spec of a house agent. Empty for a guest, who has a join string.

  bool is_guest() const { return agent.empty(); }
};

struct SeatResult {
  double score = 0;  ///< The mean payoff, with missed moves at the worst payoff.
  double external_regret = 0;
  double swap_regret = 0;
  std::uint64_t missed_moves = 0;
};

struct MatchRecord {
  std::size_t game = 0;
  std::uint64_t rounds = 0;
  std::vector<std::size_t> entrants;     ///< One for each seat.
  std::vector<SeatResult> results = {};  ///< The same, once the match has finished.

  bool finished() const { return !results.empty(); }
};

struct EventRecord {
  std::int64_t id = 0;
  std::string name;
  std::string fingerprint;    ///< Equal for events with the same settings and games.
  std::string settings;       ///< The tournament's file.
  std::string seed;           ///< As a tournament's file would give it.
  std::uint64_t sitting = 0;  ///< How often it has been resumed.
  std::vector<GameRecord> games;
  std::vector<EntrantRecord> entrants;
  std::vector<MatchRecord> matches;

  std::size_t finished_matches() const {
    return static_cast<std::size_t>(std::ranges::count_if(matches, &MatchRecord::finished));
  }
  bool finished() const { return finished_matches() == matches.size(); }

  /// The entrants that have a match for which `counts` holds, in order.
  template <class Predicate>
  std::vector<std::size_t> seated(Predicate counts) const {
    std::vector<bool> is_seated(entrants.size());
    for (const MatchRecord& match : matches) {
      for (const std::size_t entrant : match.entrants) {
        is_seated[entrant] = is_seated[entrant] || counts(match);
      }
    }
    std::vector<std::size_t> found;
    for (std::size_t entrant = 0; entrant < entrants.size(); ++entrant) {
      if (is_seated[entrant]) {
        found.push_back(entrant);
      }
    }
    return found;
  }
  std::vector<std::size_t> seated() const {
    return seated([](const MatchRecord& /*any*/) { return true; });
  }

  bool has_guest(const MatchRecord& match) const {
    return std::ranges::any_of(match.entrants,
                               [&](std::size_t entrant) { return entrants[entrant].is_guest(); });
  }
};

}  // namespace hannan
