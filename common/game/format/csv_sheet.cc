#include "hannan/game/format/csv_sheet.h"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/ranges.h>

#include "hannan/game/limits.h"
#include "hannan/text/csv_margins.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

/// Rows or columns of a sheet: the largest table, and a margin for titles and names.
constexpr std::size_t kMaxSheetSide = kMaxActions + 100;

/// Mends pairs such as `(3, 1)` that a file separated by commas has left without quotes.
CsvRow with_pairs_rejoined(const CsvRow& row, char separator) {
  CsvRow joined = {.line = row.line, .cells = {}};
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    std::string cell = row.cells[i];
    const bool opens =
        cell.find_first_of("([") == 0 && cell.find_first_of(")]") == std::string::npos;
    if (opens && i + 1 < row.cells.size() &&
        row.cells[i + 1].find_first_of(")]") != std::string::npos) {
      cell += separator + row.cells[++i];
    }
    joined.cells.push_back(std::move(cell));
  }
  return joined;
}

/// Where the corner cell `Row \ Column` parts the players' names.
std::size_t find_divider(std::string_view cell) {
  const std::size_t spaced = cell.find(" \\ ");
  return spaced == std::string_view::npos ? cell.find('\\') : spaced + 1;
}

bool names_players(std::string_view cell) {
  return find_divider(cell) != std::string_view::npos;
}

}  // namespace

CsvSheet::CsvSheet(std::string_view source, std::string_view text)
    : separator_(detect_separator(text)) {
  load(source, text);
  find_payoffs(source);
  find_header();
}

void CsvSheet::load(std::string_view source, std::string_view text) {
  read_csv_rows(source, text, separator_, [&](const CsvRow& row) {
    if (is_ruled_line(row) && !rows_.empty() && !has_number(rows_.size() - 1)) {
      return;
    }
    rows_.push_back(with_pairs_rejoined(row, separator_));
    if (std::max(rows_.size(), rows_.back().cells.size()) > kMaxSheetSide) {
      throw InputError("{}:{}: the table is over the size limit of {} actions for each player",
                       source, row.line, with_commas(kMaxActions));
    }
  });

  // Notes stand apart below the table, with no payoffs and one cell to a line.
  std::size_t end = rows_.size();
  for (std::size_t count = end; count > 1; --count) {
    const std::size_t row = count - 1;
    if (filled_in_row(row) != 1 || has_number(row)) {
      break;
    }
    if (rows_[row].line > rows_[row - 1].line + 1) {
      end = row;
    }
  }
  rows_.resize(end);
}

void CsvSheet::find_payoffs(std::string_view source) {
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    right_ = std::max(right_, has_number(row) ? rows_[row].cells.size() : 0);
  }
  if (right_ == 0) {
    throw InputError(
        "{}: no cell holds payoffs; write a pair such as (3, 1), or one number for a "
        "zero-sum game, with no units",
        source);
  }

  // Short rows above a row of names are titles, even those with a number in them.
  while (rows_[top_].cells.size() < right_) {
    ++top_;
  }
  top_ = has_number(top_) ? 0 : top_;
  while (!has_number(top_)) {
    ++top_;
  }

  left_ = right_;
  for (std::size_t row = top_; row < rows_.size(); ++row) {
    left_ = has_number(row) ? std::min(left_, first_number(row)) : left_;
  }
  // Only the row player's name may stand before the names of the rows.
  while (left_ >= 2 && filled_in_column(left_ - 2) > 1) {
    --left_;
  }
}

void CsvSheet::find_header() {
  const auto fills_columns = [&](std::size_t row) {
    return filled_in_row(row, left_) == columns();
  };
  // Rows with a name and nothing else belong to the table if its header is above them.
  std::size_t first = top_;
  while (first > 0 && left_ > 0 && filled_in_row(first - 1) == 1 &&
         !at(first - 1, left_ - 1).empty()) {
    --first;
  }
  top_ = first > 0 && fills_columns(first - 1) ? first : top_;

  if (top_ > 0 && (filled_in_row(top_ - 1) > 1 || fills_columns(top_ - 1))) {
    header_ = top_ - 1;
    // Of two rows of names, the lower is a row of mistyped payoffs if it has a name of its own.
    if (top_ > 1 && fills_columns(top_ - 2) && !corner().empty() && !names_players(corner())) {
      header_ = --top_ - 1;
    }
  } else if (rows() > 1 && numbers_name_columns()) {
    header_ = top_++;
  }
  if (!header_) {
    return;
  }

  std::vector<std::string>& names = rows_[*header_].cells;
  const bool rows_are_named = left_ > 0 && filled_in_column(left_ - 1) == rows();
  if (!rows_are_named && columns() > 1 && numbers_name_rows()) {
    ++left_;
  }
  // R and others leave out the corner.
  if (left_ == 1 && names.size() == columns() && !names.front().empty()) {
    names.insert(names.begin(), "");
  }
  right_ = std::max(right_, names.size());
}

bool CsvSheet::numbers_name_columns() const {
  const std::string_view first = at(top_, left_);
  const std::string_view before = left_ > 0 ? at(top_, left_ - 1) : "";
  if (names_players(first) || names_players(before)) {
    return true;
  }
  if (left_ > 0 && before.empty() && filled_in_column(left_ - 1) == rows() - 1) {
    return true;
  }
  const bool has_corner = parse_payoff_cell(first).is_text();
  if (ends_in_pair() && is_number(top_, right_ - 1) && !is_pair(top_, left_)) {
    return has_corner || !before.empty() || is_pair(top_ + 1, left_);
  }
  return has_corner && before.empty() && rows() > 2 && columns() > 2 && ascends(0, 1) &&
         ascends(1, 0);
}

bool CsvSheet::numbers_name_rows() const {
  const std::size_t header = top_ - 1;
  const std::string_view above = at(header, left_);
  const bool heads_numbers = has_number(header) && first_number(header) == left_ + 1;
  const bool lacks_pairs =
      ends_in_pair() && is_number(top_, left_) && !is_pair(rows_.size() - 1, left_);
  return above.empty() || names_players(above) || heads_numbers || lacks_pairs;
}

/// Whether the cells that follow the first in one direction are ever larger numbers.
bool CsvSheet::ascends(std::size_t row_step, std::size_t column_step) const {
  double last = -std::numeric_limits<double>::infinity();
  for (std::size_t i = 1; i * row_step < rows() && i * column_step < columns(); ++i) {
    const PayoffCell next = parse_payoff_cell(cell(i * row_step, i * column_step));
    if (next.kind != PayoffCell::Kind::kNumber || next.number <= last) {
      return false;
    }
    last = next.number;
  }
  return true;
}

std::string_view CsvSheet::at(std::size_t row, std::size_t column) const {
  const std::vector<std::string>& cells = rows_[row].cells;
  return column < cells.size() ? cells[column] : std::string_view();
}

std::size_t CsvSheet::first_number(std::size_t row) const {
  const std::vector<std::string>& cells = rows_[row].cells;
  const auto is_text = [](const std::string& text) { return parse_payoff_cell(text).is_text(); };
  return std::ranges::find_if_not(cells, is_text) - cells.begin();
}

bool CsvSheet::is_number(std::size_t row, std::size_t column) const {
  return parse_payoff_cell(at(row, column)).kind == PayoffCell::Kind::kNumber;
}

bool CsvSheet::is_pair(std::size_t row, std::size_t column) const {
  const PayoffCell::Kind kind = parse_payoff_cell(at(row, column)).kind;
  return kind == PayoffCell::Kind::kPair ||
         (kind == PayoffCell::Kind::kEither && separator_ == ',');
}

std::size_t CsvSheet::filled_in_row(std::size_t row, std::size_t from) const {
  std::size_t filled = 0;
  for (std::size_t column = from; column < rows_[row].cells.size(); ++column) {
    filled += at(row, column).empty() ? 0 : 1;
  }
  return filled;
}

std::size_t CsvSheet::filled_in_column(std::size_t column) const {
  std::size_t filled = 0;
  for (std::size_t row = top_; row < rows_.size(); ++row) {
    filled += at(row, column).empty() ? 0 : 1;
  }
  return filled;
}

std::string_view CsvSheet::corner() const {
  return header_ && left_ > 0 ? csv_cell_text(at(*header_, left_ - 1)) : "";
}

/// The row with one cell, over the names of the columns.
std::optional<std::size_t> CsvSheet::column_player_row() const {
  if (!header_ || *header_ == 0 || left_ == 0) {
    return std::nullopt;
  }
  const std::size_t above = *header_ - 1;
  const bool alone = filled_in_row(above) == 1 && filled_in_row(above, left_) == 1;
  return alone ? std::optional(above) : std::nullopt;
}

std::string CsvSheet::title() const {
  if (header_.value_or(top_) == 0 || column_player_row() == 0) {
    return "";
  }
  std::vector<std::string> cells = rows_.front().cells;
  std::erase(cells, "");
  return std::string(csv_cell_text(fmt::format("{}", fmt::join(cells, ", "))));
}

std::string CsvSheet::row_player() const {
  if (names_players(corner())) {
    return std::string(trim(corner().substr(0, find_divider(corner()))));
  }
  std::string name;
  for (std::size_t row = top_; left_ >= 2 && row < rows_.size(); ++row) {
    name += csv_cell_text(at(row, left_ - 2));
  }
  return name;
}

std::string CsvSheet::column_player() const {
  if (names_players(corner())) {
    return std::string(trim(corner().substr(find_divider(corner()) + 1)));
  }
  const auto row = column_player_row();
  return std::string(row ? csv_cell_text(rows_[*row].cells.back()) : "");
}

std::string CsvSheet::row_name(std::size_t row) const {
  return std::string(left_ > 0 ? csv_cell_text(at(top_ + row, left_ - 1)) : "");
}

std::string CsvSheet::column_name(std::size_t column) const {
  return std::string(header_ ? csv_cell_text(at(*header_, left_ + column)) : "");
}

}  // namespace hannan
