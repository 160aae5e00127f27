#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hannan/cli/json.h"
#include "hannan/text/file.h"

namespace hannan::cli {

/// Streams rows with the same fields, as CSV or as a JSON array. In CSV no text can be taken for a
/// formula, null is an empty cell, and a list of numbers is one cell with spaces between.
class RowWriter {
 public:
  /// An empty path means standard output.
  RowWriter(const std::string& path, bool as_json);

  void write(const Json& row);

  /// Call once at the end.
  void close();

 private:
  void flush();

  std::optional<OutputFile> file_;
  bool as_json_;
  bool has_rows_ = false;
  std::string buffer_;
};

}  // namespace hannan::cli
