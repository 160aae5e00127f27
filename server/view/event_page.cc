#include "hannan/view/event_page.h"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "hannan/report/trace.h"
#include "hannan/store/tape.h"
#include "hannan/tournament/audit.h"
#include "hannan/tournament/standings.h"

namespace hannan {
namespace {

constexpr std::size_t kMaxEntrantsInGrid = 64;
constexpr std::size_t kMaxMeetings = 2'000;

/// With the scripts and the standings, these keep a report under 2 MB.
constexpr std::size_t kMeetingBytesInReport = 400'000;
constexpr std::size_t kDataBytesInReport = 1'500'000;

/// Some seconds of replaying.
constexpr std::uint64_t kMovesReplayedInReport = 40'000'000;

/// The standings show as many digits as tell close means apart. The grid and the lists show four at
/// most, and are most of what goes to every phone.
constexpr int kDigitsInStandings = 12;
constexpr int kDigitsInCells = 6;

/// Pages write out every digit before the point, so none of those is rounded away.
Json rounded(std::optional<double> number, int digits) {
  if (!number) {
    return nullptr;
  }
  if (std::abs(*number) >= std::pow(10, digits)) {
    return std::round(*number);
  }
  return Json::parse(fmt::format("{:.{}g}", *number, digits));
}

Json rank_row(const EventRecord& event, const Standing& standing) {
  const EntrantRecord& entrant = event.entrants[standing.entrant];
  return {{"entrant", standing.entrant},
          {"name", entrant.name},
          {"house", !entrant.is_guest()},
          {"rank", standing.rank}};
}

Json score_row(const EventRecord& event, const Standing& standing) {
  Json row = rank_row(event, standing);
  row["mean"] = rounded(standing.mean_payoff, kDigitsInStandings);
  row["margin"] = rounded(standing.margin, kDigitsInStandings);
  row["missed"] = standing.missed_moves;
  row["forfeits"] = standing.forfeits;
  return row;
}

/// Rows and columns are in the order of the standings. Empty unless two of those in it have met,
/// which the best need not have if they share a role.
Json grid_json(std::span<const Standing> standings) {
  const auto ranked = std::ranges::count_if(standings, &Standing::rank);
  standings = standings.first(std::min<std::size_t>(ranked, kMaxEntrantsInGrid));
  Json grid = Json::array();
  bool any_have_met = false;
  for (const Standing& own : standings) {
    Json& row = grid.emplace_back(Json::array());
    for (const Standing& other : standings) {
      const auto mean = own.head_to_head.find(other.entrant);
      const bool have_met = mean != own.head_to_head.end();
      row.push_back(have_met ? rounded(mean->second, kDigitsInCells) : Json());
      any_have_met = any_have_met || have_met;
    }
  }
  return any_have_met ? grid : Json::array();
}

Json scores_json(const EventRecord& event, std::span<const Standing> standings) {
  Json rows = Json::array();
  for (const Standing& standing : standings) {
    rows.push_back(score_row(event, standing));
  }
  return {{"standings", std::move(rows)}, {"grid", grid_json(standings)}};
}

Json meeting_json(const EventRecord& event, std::size_t number) {
  const MatchRecord& match = event.matches[number];
  Json scores = Json::array();
  for (const SeatResult& result : match.results) {
    scores.push_back(rounded(result.score, kDigitsInCells));
  }
  return {{"match", number},
          {"rounds", match.rounds},
          {"entrants", match.entrants},
          {"scores", std::move(scores)}};
}

std::string trace_json(Store& store, const EventRecord& event, const Games& games,
                       std::size_t number, const Installment& unstored) {
  Match match = blank_match(event, games, number);
  std::vector<Contestant> contestants;
  for (const std::size_t entrant : event.matches[number].entrants) {
    contestants.push_back({event.entrants[entrant].name});
  }
  Trace trace(match.round(), contestants);
  const auto play = [&](const v1::StoredRounds& rounds) {
    replay(rounds, match, [&](const Match& played) { trace.observe(played.round()); });
  };
  store.read_rounds(event.id, number, play);
  if (unstored.first_round == match.open_round()) {
    play(unstored.rounds);
  }
  trace.catch_up(match.round());
  return trace.json();
}

/// The finished matches, by the place of their lowest entrant in the standings.
std::vector<std::size_t> best_matches_first(const EventRecord& event,
                                            std::span<const Standing> standings) {
  std::vector<std::size_t> place_of(standings.size());
  for (std::size_t place = 0; place < standings.size(); ++place) {
    place_of[standings[place].entrant] = place;
  }
  std::vector<std::size_t> numbers;
  std::vector<std::size_t> lowest_place(event.matches.size());
  for (std::size_t number = 0; number < event.matches.size(); ++number) {
    for (const std::size_t entrant : event.matches[number].entrants) {
      lowest_place[number] = std::max(lowest_place[number], place_of[entrant]);
    }
    if (event.matches[number].finished()) {
      numbers.push_back(number);
    }
  }
  std::ranges::sort(numbers, {},
                    [&](std::size_t own) { return std::pair(lowest_place[own], own); });
  return numbers;
}

Json meetings_that_fit(const EventRecord& event, std::span<const std::size_t> numbers) {
  Json meetings = Json::array();
  for (std::size_t bytes = 0; const std::size_t number : numbers) {
    if (bytes > kMeetingBytesInReport) {
      break;
    }
    bytes += json_text(meetings.emplace_back(meeting_json(event, number))).size();
  }
  return meetings;
}

/// An object of traces by match.
std::string replays_that_fit(Store& store, const EventRecord& event,
                             std::span<const std::size_t> numbers, std::size_t bytes_used) {
  const Games games = load_games(event);
  std::vector<std::string> members;
  for (std::uint64_t moves = 0; const std::size_t number : numbers) {
    const std::string trace = trace_json(store, event, games, number, {});
    bytes_used += trace.size();
    if (bytes_used > kDataBytesInReport) {
      break;
    }
    members.push_back(fmt::format(R"("{}":{})", number, trace));
    moves += event.matches[number].rounds * event.matches[number].entrants.size();
    if (moves >= kMovesReplayedInReport) {
      break;
    }
  }
  return fmt::format("{{{}}}", fmt::join(members, ","));
}

}  // namespace

Json ranks_json(const EventRecord& event) {
  Json rows = Json::array();
  for (const Standing& standing : compute_standings(event)) {
    rows.push_back(rank_row(event, standing));
  }
  return {{"standings", std::move(rows)}, {"grid", Json::array()}};
}

Json scores_json(const EventRecord& event) {
  return scores_json(event, compute_standings(event));
}

Json meetings_json(const EventRecord& event, std::size_t entrant) {
  Json meetings = Json::array();
  for (std::size_t number = 0; number < event.matches.size(); ++number) {
    const MatchRecord& match = event.matches[number];
    if (match.finished() && std::ranges::count(match.entrants, entrant) > 0 &&
        meetings.size() < kMaxMeetings) {
      meetings.push_back(meeting_json(event, number));
    }
  }
  return meetings;
}

std::string replay_json(Store& store, const EventRecord& event, std::size_t match,
                        const Installment& unstored) {
  return trace_json(store, event, load_games(event), match, unstored);
}

std::string report_json(Store& store, const EventRecord& event) {
  const std::vector<Standing> standings = compute_standings(event);
  const std::vector<std::size_t> numbers = best_matches_first(event, standings);
  Json summary = scores_json(event, standings);
  summary["name"] = event.name;
  summary["matches"] = event.matches.size();
  summary["finished_matches"] = event.finished_matches();
  summary["seed"] = event.finished() ? Json(event.seed) : Json();
  summary["meetings"] = meetings_that_fit(event, numbers);
  const std::string text = json_text(summary);
  const std::string replays = replays_that_fit(store, event, numbers, text.size());
  return fmt::format(R"({{"event":{},"replays":{}}})", text, replays);
}

}  // namespace hannan
