#pragma once

#include <cstddef>
#include <string>

#include "hannan/store/store.h"
#include "hannan/view/json.h"

// A tournament, as its live pages and its report are given it. Entrants and matches go by their
// numbers in the event. web/event/types.js describes the fields.

namespace hannan {

/// The standings with no figure but the rank.
Json ranks_json(const EventRecord& event);

/// The standings with their intervals, and the head-to-head grid of the first 64.
Json scores_json(const EventRecord& event);

/// The first 2,000 matches that seat an entrant and have a score.
Json meetings_json(const EventRecord& event, std::size_t entrant);

/// The trace of a match as far as it is stored, and further if `unstored` goes on from there. It is
/// played again from its first round.
std::string replay_json(Store& store, const EventRecord& event, std::size_t match,
                        const Installment& unstored = {});

/// What web/pages/event.js draws. It lists and replays as many matches as keep that page under 2
/// MB, among the best entrants first.
std::string report_json(Store& store, const EventRecord& event);

}  // namespace hannan
