#include "hannan/text/csv.h"

#include <algorithm>
#include <map>

#include <csv.h>

#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

constexpr std::size_t kSampleLines = 50;

/// Cuts the first line from `text`, with its LF, CRLF or CR.
std::string_view take_line(std::string_view& text) {
  const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
  const std::size_t length = std::ranges::find_if(text, ends_line) - text.begin();
  const std::size_t ending = text.substr(length).starts_with("\r\n") ? 2 : 1;
  const std::string_view line = text.substr(0, length + ending);
  text.remove_prefix(line.size());
  return line;
}

std::size_t count_separators(std::string_view line, char separator) {
  std::size_t count = 0;
  bool quoted = false;
  bool bracketed = false;
  for (const char letter : line) {
    if (letter == '"') {
      quoted = !quoted;
      bracketed = false;
    } else if (letter == '(' || letter == ')') {
      bracketed = letter == '(';
    } else if (letter == separator && !quoted && !bracketed) {
      ++count;
    }
  }
  return count;
}

/// How many of the first lines agree on a number of separators other than zero.
std::size_t agreeing_lines(std::string_view text, char separator) {
  std::map<std::size_t, std::size_t> lines_by_count;
  std::size_t most = 0;
  for (std::size_t line = 0; line < kSampleLines && !text.empty(); ++line) {
    if (const std::size_t count = count_separators(take_line(text), separator); count > 0) {
      most = std::max(most, ++lines_by_count[count]);
    }
  }
  return most;
}

/// libcsv, fed a line at a time so that each row knows its line and no error unwinds through C.
class RowParser {
 public:
  RowParser(std::string_view source, char separator) : source_(source) {
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser_, separator);
    csv_set_blk_size(&parser_, 65'536);
  }
  RowParser(const RowParser&) = delete;
  RowParser& operator=(const RowParser&) = delete;
  ~RowParser() { csv_free(&parser_); }

  /// The row that `line` completes, if it has any text.
  const CsvRow* feed(std::string_view line, bool is_last) {
    ++line_;
    if (complete_ && (trim(line).starts_with("```") || trim(line).starts_with("~~~"))) {
      throw InputError("{}:{}: this is a Markdown code fence; keep only the table inside it",
                       source_, line_);
    }
    if (complete_) {
      row_.line = line_;
      row_.cells.clear();
      column_ = 0;
      complete_ = trim(line).empty();
    }
    if (csv_parse(&parser_, line.data(), line.size(), add_cell, end_row, this) != line.size()) {
      throw InputError("{}:{}: a quote is out of place; quote a whole cell, and double any inside",
                       source_, line_);
    }
    if (is_last && csv_fini(&parser_, add_cell, end_row, this) != 0) {
      throw InputError("{}:{}: a quote is never closed", source_, row_.line);
    }
    if (too_wide_) {
      throw InputError("{}:{}: the row is over the size limit of {} cells", source_, row_.line,
                       with_commas(kMaxCsvColumns));
    }
    return complete_ && !row_.cells.empty() ? &row_ : nullptr;
  }

 private:
  static void add_cell(void* bytes, std::size_t size, void* self) {
    auto& parser = *static_cast<RowParser*>(self);
    const std::string_view cell = trim({static_cast<const char*>(bytes), size});
    ++parser.column_;
    if (cell.empty()) {
      return;
    }
    parser.too_wide_ = parser.column_ > kMaxCsvColumns;
    if (!parser.too_wide_) {
      parser.row_.cells.resize(parser.column_);
      parser.row_.cells.back() = cell;
    }
  }

  static void end_row(int /*ending*/, void* self) {
    static_cast<RowParser*>(self)->complete_ = true;
  }

  std::string_view source_;
  csv_parser parser_{};
  CsvRow row_;
  std::size_t line_ = 0;
  std::size_t column_ = 0;
  bool complete_ = true;
  bool too_wide_ = false;
};

}  // namespace

char detect_separator(std::string_view text) {
  // In a tie the comma loses, since it also stands inside numbers and pairs.
  const auto score = [&](char separator) { return agreeing_lines(text, separator); };
  const char best = std::ranges::max({'\t', ';', '|', ','}, {}, score);
  return score(best) > 0 ? best : ',';
}

void read_csv_rows(std::string_view source, std::string_view text, char separator,
                   const std::function<void(const CsvRow&)>& on_row) {
  RowParser parser(source, separator);
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const CsvRow* row = parser.feed(line, text.empty());
    if (row && (row->line > 1 || !line.starts_with("sep="))) {
      on_row(*row);
    }
  }
}

std::string csv_text_cell(std::string_view text) {
  constexpr std::string_view kRiskyStarts = "=+-@'.([0123456789\t\r";
  const bool risky =
      text.find_first_of(kRiskyStarts) == 0 || text.starts_with("−") || text.starts_with("–");
  const std::string guarded = fmt::format("{}{}", risky ? "'" : "", text);
  std::string cell(csv_write(nullptr, 0, guarded.data(), guarded.size()), '\0');
  csv_write(cell.data(), cell.size(), guarded.data(), guarded.size());
  return cell;
}

std::string_view csv_cell_text(std::string_view cell) {
  return cell.starts_with('\'') ? cell.substr(1) : cell;
}

}  // namespace hannan
