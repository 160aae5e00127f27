#pragma once

#include <string_view>

#include "hannan/store/store.h"
#include "hannan/tournament/standings.h"
#include "hannan/v1/admin.pb.h"
#include "hannan/view/row_writer.h"

// The referee's figures under the names that commands and pages share.

namespace hannan {

using Exporter = void (*)(Store& store, const EventRecord& event, RowWriter& out);

/// What writes `grades`, `matches`, `rounds` or `events`. Throws an InputError for another name.
Exporter exporter_of(std::string_view table);

Json grade_json(const EventRecord& event, const Standing& standing);
Json status_json(const v1::TournamentStatus& status);
Json match_json(const v1::MatchStatus& match);
Json overview_json(const v1::GetOverviewResponse& overview);

}  // namespace hannan
