#include "hannan/view/row_writer.h"

#include <utility>

#include <fmt/ranges.h>

#include "hannan/text/csv.h"

namespace hannan {
namespace {

constexpr std::size_t kRowBufferBytes = 65'536;

// `dump` sets up a serializer for each value, which costs several times as much as the digits.
std::string as_csv_cell(const Json& value) {
  switch (value.type()) {
    case Json::value_t::string:
      return csv_text_cell(value.get_ref<const std::string&>());
    case Json::value_t::array:
      return fmt::format("{}", fmt::join(value.get<std::vector<double>>(), " "));
    case Json::value_t::boolean:
      return fmt::to_string(value.get<bool>());
    case Json::value_t::number_integer:
      return fmt::to_string(value.get<std::int64_t>());
    case Json::value_t::number_unsigned:
      return fmt::to_string(value.get<std::uint64_t>());
    case Json::value_t::number_float:
      return fmt::to_string(value.get<double>());
    default:
      return "";
  }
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
      buffer_ += as_csv_cell(value);
      buffer_ += ',';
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
