#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hannan {

using TextRow = std::vector<std::string>;

/// Rows laid out in indented columns, a line each. The first `left_columns` are aligned to the
/// left, and the rest, being numbers, to the right.
std::string format_table(const std::vector<TextRow>& rows, std::size_t left_columns = 1);

/// `text` broken at spaces into lines that fit a terminal, each indented and ending in a newline.
std::string wrap(std::string_view text, std::size_t indent = 0);

}  // namespace hannan
