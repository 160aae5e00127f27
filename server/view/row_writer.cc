#include "hannan/view/row_writer.h"

#include <utility>

#include <fmt/ranges.h>

#include "hannan/text/csv.h"

namespace hannan {
namespace {

constexpr std::size_t kRowBufferBytes = 65'536;

std::string as_csv_cell(const Json& value) {
  if (value.is_string()) {
    return csv_text_cell(value.get_ref<const std::string&>());
  }
  if (value.is_array()) {
    return fmt::format("{}", fmt::join(value.get<std::vector<double>>(), " "));
  }
  return value.is_null() ? "" : value.dump();
}

}  // namespace

RowWriter::RowWriter(RowFormat format, Sink sink)
    : sink_(std::move(sink)), as_json_(format == RowFormat::kJson) {
  if (format != RowFormat::kCsv) {
    buffer_ = as_json_ ? "[" : "\uFEFF";
  }
}

void RowWriter::write(const Json& row) {
  const bool is_first = !std::exchange(has_rows_, true);
  if (as_json_) {
    buffer_ += (is_first ? "\n" : ",\n") + json_text(row);
  } else {
    if (is_first) {
      for (const auto& field : row.items()) {
        buffer_ += field.key() + ',';
      }
      buffer_.back() = '\n';
    }
    for (const Json& value : row) {
      buffer_ += as_csv_cell(value) + ',';
    }
    buffer_.back() = '\n';
  }
  if (buffer_.size() >= kRowBufferBytes) {
    flush();
  }
}

void RowWriter::close() {
  buffer_ += as_json_ ? "\n]\n" : "";
  flush();
}

void RowWriter::flush() {
  sink_(buffer_);
  buffer_.clear();
}

}  // namespace hannan
