#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hannan/match/match.h"
#include "hannan/store/records.h"
#include "hannan/tournament/settings.h"

namespace hannan {

using Games = std::vector<std::shared_ptr<const Game>>;

Games load_games(const EventRecord& event);

struct DrawnEvent {
  EventRecord event;
  Games games;
};

/// A new event, with a match for everything that the entrants `present` will play. A generated game
/// takes its seed from the event's, and in a room its number of players from those present, unless
/// its spec says otherwise. Throws an InputError if the games and the entrants do not fit.
DrawnEvent draw_event(const Settings& settings, std::span<const std::size_t> present);

/// The matches that add an entrant to those who have some, and leave everyone's seats balanced.
/// Throws an InputError.
std::vector<MatchRecord> draw_latecomer(const Settings& settings, const EventRecord& event,
                                        const Games& games, std::size_t entrant);

/// A match's random streams follow from this, so each sitting has fresh ones.
Seed match_seed(const EventRecord& event, std::uint64_t sitting, std::size_t number);

/// A match, ready to play in the event's current sitting.
Match make_match(const Settings& settings, const EventRecord& event, const Games& games,
                 std::size_t number);

}  // namespace hannan
