#include "hannan/tournament/audit.h"

#include <cmath>

#include "hannan/store/tape.h"
#include "hannan/text/error.h"

namespace hannan {
namespace {

/// A stored strategy is scaled to sum to 1 again when it is replayed, which can move its last bit.
constexpr double kReplayTolerance = 1e-9;

void compare(const SeatResult& stored, const SeatResult& replayed, Range range,
             std::uint64_t rounds) {
  const double slack = kReplayTolerance * std::max(std::abs(range.low), std::abs(range.high));
  const auto require_near = [](const char* what, double kept, double found, double allowed) {
    if (!(std::abs(kept - found) <= allowed)) {
      throw Failure("its {} is stored as {}, but its moves give {}", what, kept, found);
    }
  };
  const double total_slack = slack * static_cast<double>(rounds);
  require_near("score", stored.score, replayed.score, slack);
  require_near("external regret", stored.external_regret, replayed.external_regret, total_slack);
  require_near("swap regret", stored.swap_regret, replayed.swap_regret, total_slack);
  require_near("count of missed moves", static_cast<double>(stored.missed_moves),
               static_cast<double>(replayed.missed_moves), 0);
}

}  // namespace

Match blank_match(const EventRecord& event, const Games& games, std::size_t number) {
  const MatchRecord& record = event.matches[number];
  if (record.entrants.size() != games[record.game]->seats()) {
    throw Failure("its seats are not those of its game");
  }
  const Rules rules{.rounds = record.rounds, .feedback = event.games[record.game].feedback};
  return Match(make_round(games[record.game], rules));
}

std::vector<SeatResult> replay_match(Store& store, const EventRecord& event, const Games& games,
                                     std::size_t number,
                                     const std::function<void(const Match&)>& on_round) {
  Match match = blank_match(event, games, number);
  store.read_rounds(event.id, number,
                    [&](const v1::StoredRounds& stored) { replay(stored, match, on_round); });
  if (!match.round().finished()) {
    throw Failure("only {} of its {} rounds are stored", match.round().last().round,
                  event.matches[number].rounds);
  }
  return results_of(match);
}

std::vector<std::string> find_discrepancies(Store& store, const EventRecord& event) {
  const Games games = load_games(event);
  std::vector<std::string> discrepancies;
  for (std::size_t number = 0; number < event.matches.size(); ++number) {
    const MatchRecord& match = event.matches[number];
    if (!match.finished()) {
      continue;
    }
    try {
      const auto replayed = replay_match(store, event, games, number, [](const Match&) {});
      for (std::size_t seat = 0; seat < replayed.size(); ++seat) {
        compare(match.results[seat], replayed[seat], games[match.game]->range(seat), match.rounds);
      }
    } catch (const Failure& failure) {
      discrepancies.push_back(fmt::format("match {}: {}", number, failure.what()));
    }
  }
  return discrepancies;
}

}  // namespace hannan
