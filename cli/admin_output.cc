#include "hannan/cli/admin_output.h"

#include <fmt/format.h>

#include "hannan/cli/json.h"
#include "hannan/text/number.h"
#include "hannan/text/table.h"
#include "hannan/text/words.h"
#include "hannan/view/tables.h"

namespace hannan::cli {
namespace {

std::string state_of(const v1::EntrantStatus& entrant) {
  if (entrant.revoked()) {
    return "revoked";
  }
  return entrant.connected() ? "connected" : "away";
}

std::string state_of(const v1::MatchStatus& match) {
  if (!match.ended()) {
    return "in play";
  }
  return match.failure().empty() ? "finished" : "cut short";
}

std::string format_entrants(const v1::GetOverviewResponse& overview) {
  if (overview.entrants().empty()) {
    return "No entrants. `hannan admin issue NAME` adds one.\n";
  }
  std::vector<TextRow> rows = {{"entrant", "state", "seats", "missed moves", "latency", "bank"}};
  for (const v1::EntrantStatus& entrant : overview.entrants()) {
    rows.push_back({printable(entrant.name()), state_of(entrant), with_commas(entrant.seats()),
                    with_commas(entrant.missed_moves()),
                    fmt::format("{:.1f} ms", 1000 * entrant.latency_seconds()),
                    fmt::format("{:.0f} s", entrant.bank_seconds())});
  }
  return format_table(rows, 2);
}

}  // namespace

void print_match(const v1::MatchStatus& match, bool as_json) {
  if (as_json) {
    print_json(match_json(match));
    return;
  }
  std::vector<TextRow> rows = {
      {"player", "entrant", "score", "external regret", "swap regret", "missed moves"}};
  for (const v1::SeatStatus& seat : match.seats()) {
    rows.push_back({printable(seat.player()), printable(seat.entrant()), rounded(seat.score()),
                    rounded(seat.external_regret()), rounded(seat.swap_regret()),
                    with_commas(seat.missed_moves())});
  }
  print_result(fmt::format("Match {}, {}: {} after {}, with a correlated gap of {}\n{}",
                           match.match(), printable(match.game()), state_of(match),
                           counted(match.rounds_played(), "round"), rounded(match.ce_gap()),
                           format_table(rows, 2)));
}

void print_overview(const v1::GetOverviewResponse& overview, bool as_json) {
  if (as_json) {
    print_json(overview_json(overview));
    return;
  }
  std::vector<TextRow> rows = {{"match", "game", "entrants", "state", "round"}};
  for (const v1::MatchStatus& match : overview.matches()) {
    std::vector<std::string> names;
    for (const v1::SeatStatus& seat : match.seats()) {
      names.push_back(printable(seat.entrant()));
    }
    rows.push_back({std::to_string(match.match()), printable(match.game()), listed(names, 4),
                    state_of(match),
                    with_commas(match.rounds_played()) + " of " + with_commas(match.rounds())});
  }
  print_result(fmt::format("{}\nMatches in play: {}. Rounds played so far: {}.\n{}",
                           format_entrants(overview), with_commas(overview.matches_in_play()),
                           with_commas(overview.rounds_played()),
                           rows.size() > 1 ? format_table(rows, 4) : ""));
}

}  // namespace hannan::cli
