#include "hannan/text/table.h"

#include <algorithm>

#include <fmt/format.h>

#include "hannan/text/words.h"

namespace hannan {
namespace {

constexpr std::size_t kLineWidth = 88;

/// Terminal columns, which fmt knows: accents take one and Chinese characters two.
std::size_t width_of(std::string_view text) {
  const std::size_t field = text.size() + 1;
  const std::size_t padding = fmt::formatted_size("{:{}}", text, field) - text.size();
  return field - padding;
}

}  // namespace

std::string format_table(const std::vector<TextRow>& rows, std::size_t left_columns) {
  std::vector<std::size_t> widths;
  for (const TextRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
  }

  std::string table;
  for (const TextRow& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - width_of(row[column]), ' ');
      line += "  " + (column < left_columns ? row[column] + padding : padding + row[column]);
    }
    line.erase(line.find_last_not_of(' ') + 1);
    table += line + '\n';
  }
  return table;
}

std::string wrap(std::string_view text, std::size_t indent) {
  std::string lines(indent, ' ');
  std::size_t column = indent;
  for (const std::string_view word : split(text, ' ')) {
    const std::size_t width = width_of(word);
    if (column > indent && column + 1 + width > kLineWidth) {
      lines += '\n' + std::string(indent, ' ');
      column = indent;
    } else if (column > indent) {
      lines += ' ';
      ++column;
    }
    lines += word;
    column += width;
  }
  return lines + '\n';
}

}  // namespace hannan
