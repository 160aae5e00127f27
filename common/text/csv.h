#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hannan {

/// Cells in a row: as many as a spreadsheet has columns.
inline constexpr std::size_t kMaxCsvColumns = 16'384;

struct CsvRow {
  std::size_t line = 0;            ///< Where the row starts, from 1.
  std::vector<std::string> cells;  ///< Trimmed, up to the last that is not empty.
};

/// The tab, semicolon, bar or comma that cuts the most of the first lines into equally many cells.
/// What stands in quotes or brackets does not count.
char detect_separator(std::string_view text);

/// Calls `on_row` for each row that has a cell with text, holding one row at a time. Skips the
/// `sep=;` line that Excel understands. Throws an InputError with `source` and the line.
void read_csv_rows(std::string_view source, std::string_view text, char separator,
                   const std::function<void(const CsvRow&)>& on_row);

/// A quoted cell that a spreadsheet shows as text. An apostrophe goes before whatever could be
/// taken for a formula or a number.
std::string csv_text_cell(std::string_view text);

/// A cell as read, without the apostrophe that `csv_text_cell` may have put before it.
std::string_view csv_cell_text(std::string_view cell);

}  // namespace hannan
