#pragma once

#include "hannan/v1/admin.pb.h"

// What `hannan admin` prints. JSON has the schema's field names.

namespace hannan::cli {

void print_match(const v1::MatchStatus& match, bool as_json);
void print_overview_text(const v1::GetOverviewResponse& overview);
void print_overview_json(const v1::GetOverviewResponse& overview);

}  // namespace hannan::cli
