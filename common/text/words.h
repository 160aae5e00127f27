#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hannan {

/// `text` without the white space at either end.
std::string_view trim(std::string_view text);

/// The trimmed pieces of `text` between separators. Empty text has no pieces.
std::vector<std::string_view> split(std::string_view text, char separator);

/// `text` with its ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// Valid UTF-8 with every control character replaced by a space, so it stays text on a terminal.
std::string printable(std::string_view text);

/// `text` in quotes for a message: printable, and cut short if it is long.
std::string quote(std::string_view text);

/// `a, b, c`, with `...` in place of all but the first `most`. Semicolons part names with commas.
std::string listed(std::span<const std::string> names, std::size_t most = 12);

/// The index of `name` in `names`, whatever its letter case; an exact match comes first.
std::optional<std::size_t> find_name(std::span<const std::string> names, std::string_view name);

/// `find_name`, or an InputError such as `unknown game "chiken"; did you mean "chicken"?`.
std::size_t require_name(std::string_view kind, std::span<const std::string> names,
                         std::string_view name);

}  // namespace hannan
