// The commands that read stored events: export, standings and verify.

#include <fmt/ranges.h>

#include "hannan/cli/commands.h"
#include "hannan/cli/data_folder.h"
#include "hannan/cli/row_writer.h"
#include "hannan/cli/standings_output.h"
#include "hannan/text/error.h"
#include "hannan/text/words.h"
#include "hannan/tournament/audit.h"

namespace hannan::cli {
namespace {

std::filesystem::path existing_database(const Given& given) {
  std::filesystem::path path = database_in(data_path(given));
  if (!std::filesystem::exists(path)) {
    throw InputError("{} holds no results; name the referee's folder with --data",
                     printable(data_path(given).string()));
  }
  return path;
}

std::vector<std::int64_t> chosen_events(Store& store, const Given& given) {
  if (given.has("--event")) {
    return {static_cast<std::int64_t>(given.count("--event", 0, 1, INT64_MAX))};
  }
  std::vector<std::int64_t> events = store.event_ids();
  if (events.empty()) {
    throw InputError("{} holds no tournament yet", printable(store.path().string()));
  }
  return events;
}

EventRecord chosen_event(Store& store, const Given& given) {
  EventRecord event = store.load(chosen_events(store, given).back());
  if (!event.finished()) {
    fmt::print(stderr, "hannan: only {} of event {}'s {} matches have finished\n",
               event.finished_matches(), event.id, event.matches.size());
  }
  return event;
}

void export_events(Store& store, const EventRecord& /*latest*/, RowWriter& out) {
  for (const std::int64_t id : store.event_ids()) {
    const EventRecord event = store.load(id);
    out.write({{"event", id},
               {"name", event.name},
               {"matches", event.matches.size()},
               {"finished_matches", event.finished_matches()},
               {"seed", event.finished() ? Json(event.seed) : Json()}});
  }
}

void export_grades(Store& /*store*/, const EventRecord& event, RowWriter& out) {
  for (const Standing& standing : compute_standings(event)) {
    out.write(grade_json(event, standing));
  }
}

void export_matches(Store& /*store*/, const EventRecord& event, RowWriter& out) {
  const Games games = load_games(event);
  for (std::size_t number = 0; number < event.matches.size(); ++number) {
    const MatchRecord& match = event.matches[number];
    for (std::size_t seat = 0; seat < match.results.size(); ++seat) {
      const SeatResult& result = match.results[seat];
      out.write({{"match", number},
                 {"game", games[match.game]->title()},
                 {"rounds", match.rounds},
                 {"player", seat},
                 {"name", event.entrants[match.entrants[seat]].name},
                 {"score", result.score},
                 {"external_regret", result.external_regret},
                 {"swap_regret", result.swap_regret},
                 {"missed_moves", result.missed_moves},
                 {"forfeit", is_forfeit(match, seat)}});
    }
  }
}

void export_rounds(Store& store, const EventRecord& event, RowWriter& out) {
  const Games games = load_games(event);
  // One row is filled again and again, as there may be many millions.
  Json row = {{"match", 0},    {"round", 0},  {"player", 0}, {"action", 0},
              {"strategy", 0}, {"payoff", 0}, {"missed", 0}, {"score", 0}};
  const auto write_round = [&](const Match& match) {
    const Outcome<double>& outcome = match.round().last();
    const Moves<double>& moves = outcome.moves;
    row["round"] = outcome.round;
    for (std::size_t seat = 0; seat < outcome.payoffs.size(); ++seat) {
      row["player"] = seat;
      row["action"] = moves.pure() ? Json(moves.actions[seat]) : Json();
      row["strategy"] =
          moves.pure() ? Json()
                       : Json(std::vector(moves.points[seat].begin(), moves.points[seat].end()));
      row["payoff"] = outcome.payoffs[seat];
      row["missed"] = match.missed_last(seat);
      row["score"] = match.last_score(seat);
      out.write(row);
    }
  };
  for (std::size_t number = 0; number < event.matches.size(); ++number) {
    if (event.matches[number].finished()) {
      row["match"] = number;
      replay_match(store, event, games, number, write_round);
    }
  }
}

void export_table(const Given& given) {
  const std::vector<std::string> tables = {"grades", "matches", "rounds", "events"};
  const std::array exporters = {export_grades, export_matches, export_rounds, export_events};
  const auto exporter = exporters.at(require_name("table", tables, given.text("TABLE", "grades")));
  const std::string path = given.text("--out");
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  if (!path.empty() && extension != ".csv" && extension != ".json") {
    throw InputError("--out must end in .csv or .json");
  }

  Store store(existing_database(given));
  const EventRecord event = chosen_event(store, given);
  RowWriter out(path, given.has("--json") || extension == ".json");
  exporter(store, event, out);
  out.close();
}

void show_standings(const Given& given) {
  Store store(existing_database(given));
  print_standings(chosen_event(store, given), given.has("--json"));
}

void verify(const Given& given) {
  Store store(existing_database(given));
  bool is_sound = true;
  for (const std::int64_t id : chosen_events(store, given)) {
    const EventRecord event = store.load(id);
    const std::vector<std::string> discrepancies = find_discrepancies(store, event);
    const std::size_t finished = event.finished_matches();
    print_result(fmt::format("Event {}, {}: {} of {} finished matches follow from their moves\n",
                             id, printable(event.name), finished - discrepancies.size(), finished));
    for (const std::string& discrepancy : discrepancies) {
      print_result("  " + printable(discrepancy) + "\n");
      is_sound = false;
    }
  }
  if (!is_sound) {
    throw Failure("the stored results have been altered or damaged");
  }
}

}  // namespace

Command export_command() {
  return {.name = "export",
          .summary = "Write a tournament's grades, matches or rounds as CSV or JSON",
          .examples = {"hannan export grades --out grades.csv", "hannan export events",
                       "hannan export rounds --event 2 --json"},
          .options = {{"TABLE", "", "grades (default), matches, rounds or events"},
                      {"--event", "N", "The event's number (default: the latest)"},
                      {"--json", "", "Write JSON"},
                      {"--out", "FILE", "Write to this .csv or .json file"},
                      data_option()},
          .run = export_table};
}

Command standings_command() {
  return {.name = "standings",
          .summary = "Show a stored tournament's standings, also while it is in play",
          .options = {{"--event", "N", "The event's number (default: the latest)"},
                      {"--json", "", "Print the standings as JSON"},
                      data_option()},
          .run = show_standings};
}

Command verify_command() {
  return {.name = "verify",
          .summary = "Work out every stored score again from the stored moves",
          .examples = {"hannan verify", "hannan verify --data class-data --event 2"},
          .options = {{"--event", "N", "The event's number (default: all)"}, data_option()},
          .run = verify};
}

}  // namespace hannan::cli
