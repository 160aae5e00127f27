#pragma once

#include <cstdint>
#include <string_view>

#include "hannan/text/csv.h"

// What people put around a table's data.

namespace hannan {

/// Such as `|---|:-:|`, under the header of a table in Markdown.
bool is_ruled_line(const CsvRow& row);

enum class SumsUp : std::uint8_t {
  kNo,
  kPerhaps,  ///< `Average`, `Sum`, `25 students`: a team might be called so.
  kYes,      ///< `Total`, `Grand total:`, `Total (25)`
};

/// Whether `label` marks a row or a column that sums up the others.
SumsUp sums_up(std::string_view label);

}  // namespace hannan
