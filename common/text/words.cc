#include "hannan/text/words.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/ranges.h>
#include <utf8.h>

#include "hannan/text/error.h"

namespace hannan {
namespace {

constexpr std::size_t kLongestQuote = 60;

bool is_control(char32_t letter) {
  const bool reorders_text =
      (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
  return letter < 0x20 || (letter >= 0x7F && letter < 0xA0) || reorders_text;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

/// The name that `typed` misspells or abbreviates, if any is near enough.
std::optional<std::string> nearest(std::span<const std::string> names, std::string_view typed) {
  const std::string wanted = lower_case(typed.substr(0, kLongestQuote));
  const std::size_t tolerance = std::max<std::size_t>(2, wanted.size() / 3);
  std::optional<std::string> best;
  std::size_t least = tolerance + 1;
  for (const std::string& name : names) {
    const std::string known = lower_case(name);
    std::size_t distance = edit_distance(wanted, known);
    if (wanted.size() >= 3 && known.find(wanted) != std::string::npos) {
      distance = std::min(distance, tolerance);
    }
    if (distance < least && distance < wanted.size()) {
      least = distance;
      best = name;
    }
  }
  return best;
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const auto first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) {
    return {};
  }
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; !text.empty() && start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    pieces.push_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return pieces;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') {
      letter += 'a' - 'A';
    }
  }
  return lower;
}

std::string printable(std::string_view text) {
  std::u32string letters = utf8::utf8to32(utf8::replace_invalid(text));
  std::ranges::replace_if(letters, is_control, U' ');
  return utf8::utf32to8(letters);
}

std::string quote(std::string_view text) {
  return fmt::format("\"{}{}\"", printable(text.substr(0, kLongestQuote)),
                     text.size() > kLongestQuote ? "..." : "");
}

std::string listed(std::span<const std::string> names, std::size_t most) {
  const auto shown = names.first(std::min(most, names.size()));
  const auto has_comma = [](const std::string& name) {
    return name.find(',') != std::string::npos;
  };
  const std::string between = std::ranges::any_of(shown, has_comma) ? "; " : ", ";
  return fmt::format("{}{}", fmt::join(shown, between), names.size() > most ? between + "..." : "");
}

std::optional<std::size_t> find_name(std::span<const std::string> names, std::string_view name) {
  auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    found = std::ranges::find(names, lower_case(name), lower_case);
  }
  if (found == names.end()) {
    return std::nullopt;
  }
  return found - names.begin();
}

std::size_t require_name(std::string_view kind, std::span<const std::string> names,
                         std::string_view name) {
  if (const auto index = find_name(names, name)) {
    return *index;
  }
  if (const auto suggestion = nearest(names, name)) {
    throw InputError("unknown {} {}; did you mean {}?", kind, quote(name), quote(*suggestion));
  }
  if (names.empty()) {
    throw InputError("unknown {} {}; there are none", kind, quote(name));
  }
  throw InputError("unknown {} {}; choose from {}", kind, quote(name), listed(names, 40));
}

}  // namespace hannan
