#include "hannan/game/format/prices.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "hannan/game/format/dates.h"
#include "hannan/game/format/price_cell.h"
#include "hannan/text/csv.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

bool looks_like_price(const std::string& cell) {
  return parse_price(cell, '.') || parse_price(cell, ',');
}

/// A price that is not also a date, as 31.1.24 is.
bool is_plain_number(const std::string& cell) {
  return looks_like_price(cell) && std::ranges::count(cell, '.') < 2 &&
         cell.find('/') == std::string::npos;
}

bool is_digits(const std::string& cell) {
  return cell.find_first_not_of("0123456789") == std::string::npos;
}

/// Such as 20240131.
bool is_compact_date(const std::string& cell) {
  return cell.size() == 8 && is_digits(cell) && (cell.starts_with("19") || cell.starts_with("20"));
}

class PriceReader {
 public:
  PriceReader(std::string_view source, std::string_view text)
      : source_(source), separator_(detect_separator(text)) {
    read_csv_rows(source, text, separator_, [&](const CsvRow& row) { rows_.push_back(row); });
  }

  StockHistory read() {
    take_header();
    check_header();
    find_columns();
    put_oldest_first();
    find_decimal_mark();
    StockHistory history;
    for (const std::size_t column : stock_columns_) {
      history.stocks.push_back(header_.cells[column]);
    }
    for (std::size_t row = 1; row < rows_.size(); ++row) {
      for (const std::size_t column : stock_columns_) {
        history.returns.push_back(return_at(row, column));
      }
    }
    return history;
  }

 private:
  template <class... Args>
  [[noreturn]] void refuse(const CsvRow& row, fmt::format_string<Args...> format,
                           Args&&... args) const {
    throw InputError("{}:{}: {}", source_, row.line,
                     fmt::format(format, std::forward<Args>(args)...));
  }

  static const std::string& cell(const CsvRow& row, std::size_t column) {
    static const std::string empty;
    return column < row.cells.size() ? row.cells[column] : empty;
  }

  static bool has_prices(const CsvRow& row) {
    return std::ranges::any_of(row.cells, looks_like_price) && !heads_dates(row.cells[0]);
  }

  std::size_t usual_width() const {
    std::map<std::size_t, std::size_t> rows_by_width;
    for (const CsvRow& row : rows_) {
      rows_by_width[row.cells.size()] += has_prices(row) ? 1 : 0;
    }
    const auto count = [](const auto& entry) { return std::pair(entry.second, entry.first); };
    return rows_.empty() ? 0 : std::ranges::max_element(rows_by_width, {}, count)->first;
  }

  /// Leaves only the rows of prices in `rows_`.
  void take_header() {
    const std::size_t width = usual_width();
    auto first = std::ranges::find_if(
        rows_, [&](const CsvRow& row) { return row.cells.size() >= width && has_prices(row); });
    if (first == rows_.end()) {
      throw InputError("{} has no prices; it needs a column for each stock and a row for each date",
                       source_);
    }
    while (first != rows_.begin() && has_prices(first[-1])) {
      --first;
    }
    if (first == rows_.begin()) {
      refuse(*first, "the prices need a header above them, such as date,ACME,GLOBEX");
    }
    // Titles above the names are narrower, and a row of units may stand below them.
    const auto names = std::ranges::find_if(rows_.begin(), first - 1, [&](const CsvRow& row) {
      const std::set distinct(row.cells.begin(), row.cells.end());
      return width > 1 && distinct.size() >= width && !has_prices(row);
    });
    header_ = *names;
    rows_.erase(rows_.begin(), first);
    const auto is_note = [](const CsvRow& row) {
      return row.cells.size() == 1 && !has_prices(row);
    };
    while (width > 1 && is_note(rows_.back())) {
      rows_.pop_back();
    }
    if (rows_.size() < 2) {
      refuse(rows_[0], "a return takes two rows of prices, and this is the only one");
    }
  }

  bool in_every_row(std::size_t column, bool (*holds)(const std::string&)) const {
    return std::ranges::all_of(rows_, [&](const CsvRow& row) {
      return cell(row, column).empty() || holds(cell(row, column));
    });
  }

  /// Whether a column goes up or down by 1 from each row to the next.
  bool counts_rows(std::size_t column) const {
    const auto skips = [&](const CsvRow& row, const CsvRow& next) {
      const auto from = parse_number(cell(row, column));
      const auto to = parse_number(cell(next, column));
      return !from || !to || std::abs(*to - *from) != 1;
    };
    return std::ranges::adjacent_find(rows_, skips) == rows_.end();
  }

  bool is_headed_index(std::size_t column) const {
    return lower_case(header_.cells[column]) == "index";
  }

  /// An index may be a stock index as well as the rows' numbers.
  bool is_marked_as_dates(std::size_t column) const {
    if (is_headed_index(column) && in_every_row(column, is_plain_number)) {
      return counts_rows(column);
    }
    return heads_dates(header_.cells[column]) ||
           (!date_column_ && in_every_row(column, is_compact_date));
  }

  /// The first column of dates orders the rows, unless it only numbers them.
  void take_dates(std::size_t column) {
    const std::string& heading = header_.cells[column];
    const bool is_first =
        !date_column_ || (counts_rows(*date_column_) &&
                          (header_.cells[*date_column_].empty() || is_headed_index(*date_column_)));
    const bool is_clear = has_word_date(heading) || in_every_row(column, is_digits);
    if (in_every_row(column, is_plain_number) && !(is_first && is_clear)) {
      refuse(header_,
             "the column {} could hold dates or prices; head the one column of dates \"date\", and "
             "give a stock another name",
             quote(heading));
    }
    if (is_first) {
      date_column_ = column;
    }
  }

  /// A column is of dates, of prices, or of remarks, which have no digits.
  void find_columns() {
    const auto is_filled = [](const std::string& text) { return !text.empty(); };
    const auto has_digit = [](const std::string& text) {
      return text.find_first_of("0123456789") != std::string::npos;
    };
    for (std::size_t column = 0; column < header_.cells.size(); ++column) {
      const auto in_some_row = [&](auto holds) {
        return std::ranges::any_of(rows_,
                                   [&](const CsvRow& row) { return holds(cell(row, column)); });
      };
      const std::string& heading = header_.cells[column];
      if (!in_some_row(has_digit) && (heading.empty() || in_some_row(is_filled))) {
        continue;
      }
      const bool leads = !date_column_ && stock_columns_.empty();
      if (is_marked_as_dates(column) ||
          (leads && (heading.empty() || !in_some_row(looks_like_price)))) {
        take_dates(column);
      } else {
        stock_columns_.push_back(column);
      }
    }
    if (stock_columns_.empty()) {
      refuse(header_, "the header names no stocks");
    }
  }

  void check_header() const {
    for (const CsvRow& row : rows_) {
      if (row.cells.size() > header_.cells.size()) {
        refuse(row, "the row has {}, but the header in line {} has {}",
               counted(row.cells.size(), "cell"), header_.line, header_.cells.size());
      }
    }
    if (find_name(header_.cells, "high") && find_name(header_.cells, "close")) {
      refuse(header_,
             "these are one stock's quotes; give each stock one column, of closing prices");
    }
  }

  void put_oldest_first() {
    if (!date_column_) {
      return;
    }
    const std::size_t column = *date_column_;
    std::vector<std::string_view> dates(rows_.size());
    std::ranges::transform(rows_, dates.begin(),
                           [&](const CsvRow& row) { return std::string_view(cell(row, column)); });
    const DateOrder order = find_date_order(dates);
    if (order.in_order < rows_.size()) {
      refuse(rows_[order.in_order],
             "{} is not a date in order with the others; sort the rows by date",
             quote(dates[order.in_order]));
    }
    if (order.backwards) {
      std::ranges::reverse(rows_);
    }
  }

  /// The first price that shows a decimal mark settles it for the file.
  void find_decimal_mark() {
    // Where semicolons separate cells, a point often marks thousands.
    const std::string_view open_marks = separator_ == ';' ? ",." : ",";
    const CsvRow* doubtful = nullptr;
    std::string_view price;
    for (const CsvRow& row : rows_) {
      for (const std::size_t column : stock_columns_) {
        if (const auto mark = decimal_mark_of(cell(row, column))) {
          decimal_mark_ = *mark;
          return;
        }
        if (!doubtful && cell(row, column).find_first_of(open_marks) != std::string::npos) {
          doubtful = &row;
          price = cell(row, column);
        }
      }
    }
    if (doubtful) {
      refuse(*doubtful, "{} could have decimals or thousands; write it like 1234, or like 1.2340",
             quote(price));
    }
  }

  double price_at(const CsvRow& row, std::size_t column) const {
    const std::string& text = cell(row, column);
    const auto price = parse_price(text, decimal_mark_);
    if (!price || *price <= 0) {
      refuse(row, "the price of {} is {}; every row needs a number above 0, such as 12{}5",
             quote(header_.cells[column]), text.empty() ? "missing" : quote(text), decimal_mark_);
    }
    return *price;
  }

  double return_at(std::size_t row, std::size_t column) const {
    const double before = price_at(rows_[row - 1], column);
    const double factor = price_at(rows_[row], column) / before;
    if (factor > kMaxPriceJump || factor < 1 / kMaxPriceJump) {
      refuse(rows_[row], "the price of {} changes by more than the limit, a factor of {:g}",
             quote(header_.cells[column]), kMaxPriceJump);
    }
    return factor;
  }

  std::string_view source_;
  char separator_;
  CsvRow header_;
  std::vector<CsvRow> rows_;
  std::optional<std::size_t> date_column_;
  std::vector<std::size_t> stock_columns_;
  char decimal_mark_ = '.';
};

}  // namespace

StockHistory parse_prices(std::string_view source, std::string_view text) {
  return PriceReader(source, text).read();
}

StockHistory read_prices(const std::filesystem::path& path) {
  return parse_prices(printable(path.string()), read_text(path, kMaxPriceFileBytes));
}

}  // namespace hannan
