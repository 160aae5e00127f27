#pragma once

#include <functional>
#include <string>
#include <vector>

#include "hannan/store/store.h"
#include "hannan/tournament/schedule.h"

namespace hannan {

/// A match of the event before its first round, to be given stored moves.
Match blank_match(const EventRecord& event, const Games& games, std::size_t number);

/// Plays a finished match again from its stored moves, by the same rules, calling `on_round` after
/// each round. Throws a Failure if the moves are damaged or incomplete.
std::vector<SeatResult> replay_match(Store& store, const EventRecord& event, const Games& games,
                                     std::size_t number,
                                     const std::function<void(const Match&)>& on_round);

/// A sentence for each finished match whose results do not follow from its moves.
std::vector<std::string> find_discrepancies(Store& store, const EventRecord& event);

}  // namespace hannan
