#include "hannan/cli/standings_output.h"

#include <fmt/format.h>

#include "hannan/cli/json.h"
#include "hannan/text/number.h"
#include "hannan/text/table.h"
#include "hannan/text/words.h"
#include "hannan/view/tables.h"

namespace hannan::cli {
namespace {

constexpr std::size_t kLargestHeadToHead = 10;

std::string name_of(const EventRecord& event, std::size_t entrant) {
  return printable(event.entrants[entrant].name);
}

std::string format_standings(const EventRecord& event, const std::vector<Standing>& standings) {
  std::vector<TextRow> rows = {{"", "entrant", "mean payoff", "95%", "regret", "swap regret",
                                "matches", "missed", "forfeits"}};
  std::vector<std::string> absent;
  bool some_left_out = false;
  for (const Standing& own : standings) {
    if (!own.mean_payoff) {
      absent.push_back(name_of(event, own.entrant));
      continue;
    }
    some_left_out = some_left_out || own.counted_matches < own.matches;
    const std::string of_all =
        own.counted_matches < own.matches ? fmt::format(" of {}", own.matches) : "";
    rows.push_back(
        {std::to_string(own.rank), name_of(event, own.entrant), rounded(*own.mean_payoff),
         own.margin ? fmt::format("±{:.2g}", *own.margin) : "",
         fmt::format("{:.3g}", own.external_regret), fmt::format("{:.3g}", own.swap_regret),
         std::to_string(own.counted_matches) + of_all, with_commas(own.missed_moves),
         std::to_string(own.forfeits)});
  }
  std::string notes = "Payoffs and regrets are per round.";
  if (some_left_out) {
    notes +=
        " A mean leaves out matches that another entrant forfeited, and all matches with one that "
        "forfeited most of its own.";
  }
  if (!absent.empty()) {
    notes += " Absent: " + listed(absent, absent.size()) + ".";
  }
  return format_table(rows, 2) + "\n" + wrap(notes);
}

std::string format_head_to_head(const EventRecord& event, std::vector<Standing> standings) {
  std::erase_if(standings, [](const Standing& own) { return own.head_to_head.empty(); });
  if (standings.empty() || standings.size() > kLargestHeadToHead) {
    return "";
  }
  std::vector<TextRow> rows = {{"", ""}};
  for (const Standing& own : standings) {
    const std::string letter(1, static_cast<char>('A' + rows.size() - 1));
    rows.front().push_back(letter);
    TextRow& row = rows.emplace_back(TextRow{letter, name_of(event, own.entrant)});
    for (const Standing& other : standings) {
      const auto met = own.head_to_head.find(other.entrant);
      row.push_back(met == own.head_to_head.end() ? "-" : rounded(met->second));
    }
  }
  return "\nHead to head: the row's mean payoff against the column\n" + format_table(rows, 2);
}

}  // namespace

void print_standings(const EventRecord& event, bool as_json) {
  const std::vector<Standing> standings = compute_standings(event);
  const std::string seed = event.finished() ? event.seed : "still secret";
  if (!as_json) {
    print_result(printable(fmt::format("{}, event {}, with seed {}", event.name, event.id, seed)) +
                 "\n\n" + format_standings(event, standings) +
                 format_head_to_head(event, standings));
    return;
  }
  Json rows = Json::array();
  for (const Standing& standing : standings) {
    Json row = grade_json(event, standing);
    Json& against = row["head_to_head"] = Json::object();
    for (const auto& [opponent, mean] : standing.head_to_head) {
      against[event.entrants[opponent].name] = mean;
    }
    rows.push_back(std::move(row));
  }
  print_json({{"name", event.name}, {"event", event.id}, {"seed", seed}, {"standings", rows}});
}

}  // namespace hannan::cli
