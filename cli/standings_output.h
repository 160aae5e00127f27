#pragma once

#include "hannan/tournament/standings.h"

namespace hannan::cli {

void print_standings(const EventRecord& event, bool as_json);

}  // namespace hannan::cli
