#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "hannan/view/json.h"

namespace hannan {

enum class RowFormat : std::uint8_t {
  kCsv,
  kSpreadsheet,  ///< CSV with the mark that makes spreadsheets read names as UTF-8.
  kJson,
};

/// Streams rows with the same fields, as CSV or as a JSON array. In CSV no text can be taken for a
/// formula, null is an empty cell, and a list of numbers is one cell with spaces between.
class RowWriter {
 public:
  using Sink = std::function<void(const std::string&)>;

  RowWriter(RowFormat format, Sink sink);

  void write(const Json& row);

  /// Call once at the end.
  void close();

 private:
  void flush();

  Sink sink_;
  bool as_json_;
  bool has_rows_ = false;
  std::string buffer_;
};

}  // namespace hannan
