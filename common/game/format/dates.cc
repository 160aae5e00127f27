#include "hannan/game/format/dates.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>
#include <vector>

#include "hannan/text/words.h"

namespace hannan {
namespace {

using DateFields = std::vector<double>;

/// The numbers in a date as written, with a month's name as its number.
DateFields date_fields(std::string_view date) {
  constexpr std::array<std::string_view, 12> kMonths = {"jan", "feb", "mar", "apr", "may", "jun",
                                                        "jul", "aug", "sep", "oct", "nov", "dec"};
  const std::string text = lower_case(date);
  const auto is_digit = [&](std::size_t i) { return text[i] >= '0' && text[i] <= '9'; };
  DateFields fields;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (is_digit(i)) {
      if (i == 0 || !is_digit(i - 1)) {
        fields.push_back(0);
      }
      fields.back() = 10 * fields.back() + (text[i] - '0');
    } else if (const auto* month = std::ranges::find(kMonths, text.substr(i, 3));
               month != kMonths.end()) {
      fields.push_back(static_cast<double>(month - kMonths.begin() + 1));
    }
  }
  return fields;
}

/// Where the year stands, and then the month and the day. A time keeps its place after them.
using DateLayout = std::array<std::size_t, 3>;

DateFields year_first(DateFields fields, const DateLayout& layout) {
  if (fields.size() >= 3) {
    const std::array sorted = {fields[layout[0]], fields[layout[1]], fields[layout[2]]};
    std::ranges::copy(sorted, fields.begin());
  } else if (layout[0] > 0) {
    std::ranges::reverse(fields);
  }
  return fields;
}

bool is_possible(const DateFields& date) {
  if (date.size() < 3) {
    return date.size() < 2 || date[1] < 100;
  }
  return date[1] <= 12 && date[2] <= 31;
}

std::size_t count_in_order(const std::vector<DateFields>& dates, bool backwards) {
  const auto breaks = [&](const DateFields& a, const DateFields& b) {
    return a.empty() != b.empty() || (backwards ? a < b : b < a);
  };
  const auto last = std::ranges::adjacent_find(dates, breaks);
  return std::min<std::size_t>(dates.size(), last - dates.begin() + 1);
}

}  // namespace

bool has_word_date(std::string_view heading) {
  std::string words;
  unsigned char before = ' ';
  for (const unsigned char letter : heading) {
    if (std::islower(before) != 0 && std::isupper(letter) != 0) {
      words += ' ';
    }
    words += std::isalpha(letter) != 0 ? static_cast<char>(letter) : ' ';
    before = letter;
  }
  return std::ranges::any_of(split(words, ' '), [](std::string_view word) {
    const std::string lower = lower_case(word);
    return lower == "date" || lower == "dates" || lower == "datetime";
  });
}

bool heads_dates(std::string_view cell) {
  static const std::vector<std::string> words = {"datum",     "day",  "fecha", "index",
                                                 "month",     "t",    "time",  "period",
                                                 "timestamp", "week", "year",  "round"};
  // "T" is a stock.
  return has_word_date(cell) || (cell != "T" && find_name(words, cell));
}

DateOrder find_date_order(std::span<const std::string_view> dates) {
  DateOrder best;
  for (const DateLayout& layout : {DateLayout{0, 1, 2}, DateLayout{2, 1, 0}, DateLayout{2, 0, 1}}) {
    std::vector<DateFields> read;
    for (const std::string_view date : dates) {
      read.push_back(year_first(date_fields(date), layout));
    }
    if (!std::ranges::all_of(read, is_possible)) {
      continue;
    }
    for (const bool backwards : {false, true}) {
      const std::size_t in_order = count_in_order(read, backwards);
      if (in_order > best.in_order) {
        best = {backwards, in_order};
      }
    }
  }
  return best;
}

}  // namespace hannan
