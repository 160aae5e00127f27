#include "hannan/game/format/csv_cell.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

using Kind = PayoffCell::Kind;

/// `cell` with ASCII in place of the minus signs and spaces that word processors put in.
std::string with_plain_signs(std::string_view cell) {
  constexpr std::array<std::pair<std::string_view, char>, 3> kTypography = {
      {{"\u2212", '-'}, {"\u2013", '-'}, {"\u00A0", ' '}}};
  std::string plain;
  while (!cell.empty()) {
    const auto* const sign = std::ranges::find_if(
        kTypography, [&](const auto& entry) { return cell.starts_with(entry.first); });
    const bool found = sign != kTypography.end();
    plain += found ? sign->second : cell.front();
    cell.remove_prefix(found ? sign->first.size() : 1);
  }
  return plain;
}

/// A number with a decimal point or a decimal comma.
std::optional<double> parse_local_number(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) {
    return parse_number(text);
  }
  const bool may_be_thousands =
      text.size() == comma + 4 && parse_number(text.substr(0, comma)) != 0;
  std::string pointed(text);
  pointed[comma] = '.';
  return may_be_thousands ? std::nullopt : parse_number(pointed);
}

PayoffCell parse_pair(std::string_view text) {
  for (const std::string_view mark : {";", "|", ", ", ",", " "}) {
    const std::size_t cut = text.find(mark);
    if (cut == std::string_view::npos) {
      continue;
    }
    const std::string_view rest = trim(text.substr(cut + mark.size()));
    const auto first = parse_local_number(trim(text.substr(0, cut)));
    const auto second = parse_local_number(rest);
    // Nobody writes a payoff as 05 or 000, and 1,2,3 has no one reading.
    const bool padded = rest.size() > 1 && rest[0] == '0' && rest[1] >= '0' && rest[1] <= '9';
    const bool loose_comma = mark == "," && rest.find(',') != std::string_view::npos;
    if (first && second && !padded && !loose_comma) {
      return {.kind = Kind::kPair, .first = *first, .second = *second};
    }
    break;
  }
  return {};
}

}  // namespace

PayoffCell parse_payoff_cell(std::string_view cell) {
  const std::string plain = with_plain_signs(cell);
  const std::string_view text = trim(plain);
  if ((text.starts_with('(') && text.ends_with(')')) ||
      (text.starts_with('[') && text.ends_with(']'))) {
    return parse_pair(trim(text.substr(1, text.size() - 2)));
  }
  PayoffCell parsed = parse_pair(text);
  if (const auto number = parse_local_number(text)) {
    parsed.kind = parsed.is_text() ? Kind::kNumber : Kind::kEither;
    parsed.number = *number;
  }
  if (parsed.is_text() && text.find_first_of("-0123456789") == 0 && text != "-" &&
      text.find_first_not_of("0123456789,. ", 1) == std::string_view::npos) {
    parsed.kind = Kind::kDigits;
  }
  return parsed;
}

}  // namespace hannan
