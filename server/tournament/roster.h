#pragma once

#include <string_view>
#include <vector>

#include "hannan/store/records.h"

namespace hannan {

/// The entrants in a CSV file as a spreadsheet or a course system writes it. It needs a column of
/// names, or of first and last names, and may have one of roles. Rows of totals are skipped. Throws
/// an InputError with `source` and the line.
std::vector<EntrantRecord> read_roster(std::string_view source, std::string_view text);

}  // namespace hannan
