#include "hannan/cli/row_writer.h"

#include <fmt/ranges.h>

#include "hannan/text/csv.h"

namespace hannan::cli {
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

RowWriter::RowWriter(const std::string& path, bool as_json) : as_json_(as_json) {
  if (!path.empty()) {
    file_.emplace(path);
  }
  if (as_json) {
    buffer_ = "[";
  } else if (file_) {
    // The mark makes spreadsheets read names as UTF-8.
    buffer_ = "\uFEFF";
  }
}

void RowWriter::write(const Json& row) {
  const bool is_first = !std::exchange(has_rows_, true);
  if (as_json_) {
    buffer_ += (is_first ? "\n" : ",\n") + row.dump(-1, ' ', false, Json::error_handler_t::replace);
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
  if (file_) {
    file_->close();
  }
}

void RowWriter::flush() {
  if (file_) {
    file_->write(buffer_);
  } else {
    print_result(buffer_);
  }
  buffer_.clear();
}

}  // namespace hannan::cli
