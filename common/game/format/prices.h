#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace hannan {

inline constexpr std::size_t kMaxPriceFileBytes = 64'000'000;

/// The largest factor by which a price may rise or fall from one row to the next.
inline constexpr double kMaxPriceJump = 1e6;

struct StockHistory {
  std::vector<std::string> stocks;

  /// Period by period, oldest first: each stock's price at the end over its price at the start.
  std::vector<double> returns;

  std::size_t periods() const { return returns.size() / stocks.size(); }
};

/// Reads a CSV with a column of prices for each stock and a row for each date. A header names the
/// stocks, and what stands above it is skipped. A column of dates is optional; if they run
/// backwards, so do the rows. A column with text but no digits is skipped. Throws an InputError
/// with `source`, the line and the cause.
StockHistory parse_prices(std::string_view source, std::string_view text);

StockHistory read_prices(const std::filesystem::path& path);

}  // namespace hannan
