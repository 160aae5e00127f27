#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/game/format/csv_cell.h"
#include "hannan/text/csv.h"

namespace hannan {

/// The cells of a CSV file, and where among its titles, names and notes the payoffs stand.
///
/// Where a cell could be a name or a mistyped payoff, it is put among the payoffs, to be refused.
class CsvSheet {
 public:
  /// Throws an InputError if the file is malformed, over a limit or without payoffs.
  CsvSheet(std::string_view source, std::string_view text);

  char separator() const { return separator_; }
  std::size_t rows() const { return rows_.size() - top_; }
  std::size_t columns() const { return right_ - left_; }

  /// Rows and columns count from the first payoff.
  std::string_view cell(std::size_t row, std::size_t column) const {
    return at(top_ + row, left_ + column);
  }
  std::size_t line(std::size_t row) const { return rows_[top_ + row].line; }

  /// Each of these is empty where the file gives none.
  std::string title() const;
  std::string row_player() const;
  std::string column_player() const;
  std::string row_name(std::size_t row) const;
  std::string column_name(std::size_t column) const;

  bool has_header() const { return header_.has_value(); }

 private:
  void load(std::string_view source, std::string_view text);
  void find_payoffs(std::string_view source);
  void find_header();
  bool numbers_name_columns() const;
  bool numbers_name_rows() const;
  bool ascends(std::size_t row_step, std::size_t column_step) const;

  std::string_view at(std::size_t row, std::size_t column) const;
  std::size_t first_number(std::size_t row) const;
  bool has_number(std::size_t row) const { return first_number(row) < rows_[row].cells.size(); }
  bool is_number(std::size_t row, std::size_t column) const;
  bool is_pair(std::size_t row, std::size_t column) const;
  bool ends_in_pair() const { return is_pair(rows_.size() - 1, right_ - 1); }
  std::size_t filled_in_row(std::size_t row, std::size_t from = 0) const;
  std::size_t filled_in_column(std::size_t column) const;
  std::string_view corner() const;
  std::optional<std::size_t> column_player_row() const;

  char separator_;
  std::vector<CsvRow> rows_;
  std::optional<std::size_t> header_;
  std::size_t top_ = 0;
  std::size_t left_ = 0;
  std::size_t right_ = 0;
};

}  // namespace hannan
