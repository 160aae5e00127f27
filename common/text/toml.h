#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hannan {

inline constexpr std::size_t kMaxTomlBytes = 1'000'000;

/// A value in a TOML file. A single one is kept as text, so that `200` and `"200"` mean the same,
/// and numbers are read as they are on the command line.
struct TomlValue {
  enum class Kind : std::uint8_t { kSingle, kList, kTable, kDate };

  Kind kind = Kind::kSingle;
  std::size_t line = 0;
  std::string key;  ///< Empty in a list.
  std::string single;
  std::vector<TomlValue> items;  ///< Of a list or a table, in the file's order.

  /// Throws an InputError unless the value is a single one.
  const std::string& text() const;

  /// The texts in a list, or the one of a single value.
  std::vector<std::string> texts() const;
};

/// The file's table. Throws an InputError with `source` and the line.
TomlValue parse_toml(std::string_view source, std::string_view text);

}  // namespace hannan
