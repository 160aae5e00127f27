#pragma once

#include "hannan/v1/admin.pb.h"

// What `hannan admin` prints. JSON has the schema's field names.

namespace hannan::cli {

void print_match(const v1::MatchStatus& match, bool as_json);
void print_overview(const v1::GetOverviewResponse& overview, bool as_json);

}  // namespace hannan::cli
