#pragma once

#include "hannan/cli/json.h"
#include "hannan/tournament/standings.h"

namespace hannan::cli {

/// One entrant's figures, as `tournament --json` and `export grades` both give them.
Json grade_json(const EventRecord& event, const Standing& standing);

void print_standings(const EventRecord& event, bool as_json);

}  // namespace hannan::cli
