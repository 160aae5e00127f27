#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace hannan {

/// True of `Trade date`, `trade_date` and `TradeDate`, but not of `Consolidated`.
bool has_word_date(std::string_view heading);

/// True of those, and of headings such as `year` and `period`.
bool heads_dates(std::string_view cell);

struct DateOrder {
  bool backwards = false;

  /// How many of the dates, from the first, keep to that direction.
  std::size_t in_order = 0;
};

/// Which way a column of dates runs: `2024-03-01`, `01/03/2024 09:30`, `1 Mar 2024`, or a count.
/// Whether day, month or year comes first is settled by which reading keeps the most in order.
DateOrder find_date_order(std::span<const std::string_view> dates);

}  // namespace hannan
