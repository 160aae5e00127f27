// The commands that read stored events: export, standings and verify.

#include "hannan/cli/commands.h"
#include "hannan/cli/data_folder.h"
#include "hannan/cli/report.h"
#include "hannan/cli/standings_output.h"
#include "hannan/report/page.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/toml.h"
#include "hannan/text/words.h"
#include "hannan/tournament/audit.h"
#include "hannan/view/event_page.h"
#include "hannan/view/tables.h"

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

/// The event does not record where its files were, so their names must do.
void refuse_overwriting_input(const EventRecord& event, const std::filesystem::path& out) {
  for (const TomlValue& setting : parse_toml(event.name, event.settings).items) {
    for (const std::filesystem::path named : setting.texts()) {
      if (named.filename() == out.filename() && std::filesystem::exists(out)) {
        throw InputError("--out would overwrite {}, which has the name of the tournament's {}",
                         quote(out.string()), printable(setting.key));
      }
    }
  }
}

void export_report(const Given& given) {
  require_html_name(given, "--out");
  Store store(existing_database(given));
  const EventRecord event = chosen_event(store, given);
  write_text(given.text("--out"), page_html("event", report_json(store, event)));
}

void export_table(const Given& given) {
  const Exporter exporter = exporter_of(given.text("TABLE", "grades"));
  const std::string path = given.text("--out");
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  if (!path.empty() && extension != ".csv" && extension != ".json") {
    throw InputError("--out must end in .csv or .json; `hannan export report` writes .html");
  }

  Store store(existing_database(given));
  const EventRecord event = chosen_event(store, given);
  const auto write_rows = [&](RowFormat csv, const RowWriter::Sink& sink) {
    RowWriter out(given.has("--json") || extension == ".json" ? RowFormat::kJson : csv, sink);
    exporter(store, event, out);
    out.close();
  };
  if (path.empty()) {
    write_rows(RowFormat::kCsv, print_result);
    return;
  }
  refuse_overwriting_input(event, path);
  OutputFile file(path);
  write_rows(RowFormat::kSpreadsheet, std::bind_front(&OutputFile::write, &file));
  file.close();
}

void export_stored(const Given& given) {
  lower_case(trim(given.text("TABLE"))) == "report" ? export_report(given) : export_table(given);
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
          .summary = "Write a tournament's grades, matches or rounds as CSV or JSON, or its report",
          .examples = {"hannan export grades --out grades.csv", "hannan export events",
                       "hannan export rounds --event 2 --json",
                       "hannan export report --out lesson.html"},
          .options = {{"TABLE", "", "grades (default), matches, rounds, events or report"},
                      {"--event", "N", "The event's number (default: the latest)"},
                      {"--json", "", "Write JSON"},
                      {"--out", "FILE", "Write to this .csv, .json or .html file"},
                      data_option()},
          .run = export_stored};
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
