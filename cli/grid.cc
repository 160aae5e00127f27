#include "hannan/cli/grid.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "hannan/text/number.h"
#include "hannan/text/table.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

using Cell = std::function<std::string(std::span<const Action>)>;

constexpr std::size_t kLargestGrid = 100;
constexpr std::size_t kWidestGrid = 10;
constexpr std::size_t kMostSlices = 4;
constexpr std::size_t kLikeliestShown = 10;

/// The table for the first two players, while the others keep to `profile`.
std::string format_slice(const Players& players, std::vector<Action> profile, const Cell& cell) {
  const bool has_columns = players.size() > 1;
  std::vector<TextRow> rows;
  if (has_columns) {
    rows.push_back({players[0].name + " \\ " + players[1].name});
    rows[0].insert(rows[0].end(), players[1].actions.begin(), players[1].actions.end());
  }
  for (profile[0] = 0; profile[0] < players[0].actions.size(); ++profile[0]) {
    TextRow& row = rows.emplace_back(TextRow{players[0].actions[profile[0]]});
    if (!has_columns) {
      row.push_back(cell(profile));
      continue;
    }
    for (profile[1] = 0; profile[1] < players[1].actions.size(); ++profile[1]) {
      row.push_back(cell(profile));
    }
  }
  return format_table(rows);
}

std::string slice_heading(const Players& players, std::span<const Action> profile) {
  std::vector<std::string> choices;
  for (std::size_t seat = 2; seat < players.size(); ++seat) {
    choices.push_back(players[seat].name + " plays " + players[seat].actions[profile[seat]]);
  }
  return choices.empty() ? "" : "  When " + listed(choices, choices.size()) + ":\n";
}

std::string percent(double probability) {
  constexpr double kRoundingError = 1e-12;
  if (probability <= kRoundingError) {
    return "-";
  }
  return probability < 0.0005 ? "<0.1%" : fmt::format("{:.1f}%", 100 * probability);
}

bool fits_grid(std::span<const std::size_t> counts, std::size_t profiles) {
  const std::size_t columns = counts.size() > 1 ? counts[1] : 1;
  return profiles <= kLargestGrid && columns <= kWidestGrid &&
         profiles <= kMostSlices * counts[0] * columns;
}

std::string format_likeliest(const Players& players, std::span<const double> probabilities) {
  std::vector<std::size_t> order(probabilities.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](std::size_t index) { return percent(probabilities[index]) == "-"; });
  std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-probabilities[i], i); });

  const std::vector<std::size_t> counts = count_actions(players);
  std::vector<Action> profile(players.size());
  std::vector<TextRow> rows;
  double rest = 0;
  for (const std::size_t index : order) {
    if (rows.size() < kLikeliestShown) {
      set_profile(counts, index, profile);
      rows.push_back({describe_profile(players, profile), percent(probabilities[index])});
    } else {
      rest += probabilities[index];
    }
  }
  if (rest > 0) {
    rows.push_back({"all others", percent(rest)});
  }
  return format_table(rows);
}

}  // namespace

std::string format_grid(const Players& players, const Cell& cell) {
  std::vector<std::size_t> others = count_actions(players);
  std::fill_n(others.begin(), std::min<std::size_t>(2, others.size()), 1);
  std::vector<Action> profile(players.size());
  std::string text;
  do {
    text += text.empty() ? "" : "\n";
    text += slice_heading(players, profile) + format_slice(players, profile, cell);
  } while (next_profile(others, profile));
  return text;
}

std::string describe_profile(const Players& players, std::span<const Action> profile) {
  std::vector<std::string> names;
  names.reserve(players.size());
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    names.push_back(players[seat].actions[profile[seat]]);
  }
  return "(" + listed(names, 16) + ")";
}

std::string format_distribution(const Players& players, std::span<const double> probabilities) {
  const std::vector<std::size_t> counts = count_actions(players);
  if (!fits_grid(counts, probabilities.size())) {
    return format_likeliest(players, probabilities);
  }
  return format_grid(players, [&](std::span<const Action> profile) {
    return percent(probabilities[profile_index<Action>(counts, profile)]);
  });
}

std::string describe_point(std::span<const double> point, std::size_t most) {
  std::vector<std::string> numbers(point.size());
  std::ranges::transform(point, numbers.begin(), rounded);
  return "(" + listed(numbers, most) + ")";
}

std::string note_on_rest(std::size_t count, std::size_t shown, std::string_view hint) {
  return count <= shown ? "" : fmt::format("  and {} more{}\n", with_commas(count - shown), hint);
}

}  // namespace hannan::cli
