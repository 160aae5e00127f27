#include "hannan/game/format/price_cell.h"

#include <algorithm>
#include <string>

#include "hannan/text/number.h"

namespace hannan {
namespace {

/// A price without its currency sign, and without spaces or apostrophes between its digits.
std::string bare_price(std::string_view cell) {
  std::string bare(cell);
  for (const std::string_view sign : {"$", "€", "£", "¥", " ", "'", "\u00a0", "\u202f"}) {
    for (auto at = bare.find(sign); at != std::string::npos; at = bare.find(sign, at)) {
      bare.erase(at, sign.size());
    }
  }
  return bare;
}

}  // namespace

std::optional<char> decimal_mark_of(std::string_view cell) {
  const std::string price = bare_price(cell.substr(cell.starts_with('-') ? 1 : 0));
  const auto first = price.find_first_of(".,");
  const auto last = price.find_last_of(".,");
  if (first == std::string_view::npos) {
    return std::nullopt;
  }
  if (first != last && price[first] == price[last]) {
    return price[last] == '.' ? ',' : '.';
  }
  const bool may_group = first == last && price.size() == last + 4 && first >= 1 && first <= 3 &&
                         !price.starts_with('0');
  return may_group ? std::nullopt : std::optional(price[last]);
}

std::optional<double> parse_price(std::string_view cell, char decimal_mark) {
  if (decimal_mark_of(cell).value_or(decimal_mark) != decimal_mark) {
    return std::nullopt;
  }
  std::string price = bare_price(cell);
  std::erase(price, decimal_mark == '.' ? ',' : '.');
  std::ranges::replace(price, ',', '.');
  return parse_number(price);
}

}  // namespace hannan
