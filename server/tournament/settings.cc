#include "hannan/tournament/settings.h"

#include <algorithm>
#include <functional>
#include <set>

#include <fmt/ranges.h>

#include "hannan/game/catalog.h"
#include "hannan/game/game_file.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/named_files.h"
#include "hannan/text/number.h"
#include "hannan/text/place.h"
#include "hannan/text/toml.h"
#include "hannan/tournament/roster.h"

namespace hannan {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxRosterBytes = 10'000'000;
constexpr std::size_t kMaxStoredGameBytes = 100'000'000;
constexpr std::uint64_t kMaxTournamentRounds = 10'000'000;
constexpr std::uint64_t kMaxRepetitions = 10'000;

bool flag_of(const TomlValue& value) {
  return require_name("value", std::vector<std::string>{"false", "true"}, value.text()) == 1;
}

GameRecord read_game(const fs::path& folder, const std::string& name) {
  std::error_code no_file;
  if (!in_catalog(name) && (names_game_file(name) || fs::exists(folder / name, no_file))) {
    read_game_file(folder / name);
    return {fs::path(name).filename(), read_text(folder / name, kMaxStoredGameBytes)};
  }
  find_entry("game", game_catalog(), name);
  const bool has_parameters = name.find('=') != std::string::npos;
  if (has_parameters && !(files_named_in(name).empty() && files_named_in(name, folder).empty())) {
    throw InputError("a tournament stores its games, and cannot store the file in {}", quote(name));
  }
  return {name};
}

class SettingsReader {
 public:
  SettingsReader(const fs::path& path, std::vector<EntrantRecord> guests)
      : folder_(path.parent_path()), reads_roster_(guests.empty()) {
    settings.name = printable(path.stem().string());
    settings.text = read_text(path, kMaxTomlBytes);
    for (EntrantRecord& guest : guests) {
      add(std::move(guest));
    }
  }

  void take(std::string_view key, const TomlValue& value) {
    const std::vector<std::pair<std::string, std::function<void()>>> readers = {
        {"game", [&] { add_games(value); }},
        {"games", [&] { add_games(value); }},
        {"roster", [&] { add_roster(folder_ / value.text()); }},
        {"house", [&] { add_house(value); }},
        {"rounds",
         [&] { settings.rounds = require_count(key, value.text(), 1, kMaxTournamentRounds); }},
        {"repetitions",
         [&] { settings.repetitions = require_count(key, value.text(), 1, kMaxRepetitions); }},
        {"format", [&] { set_format(value.text()); }},
        {"feedback", [&] { settings.feedback = parse_feedback(value.text()); }},
        {"noise", [&] { settings.noise = require_number(key, value.text(), 0, 1); }},
        {"hidden_length", [&] { settings.hidden_length = flag_of(value); }},
        {"public", [&] { settings.is_public = flag_of(value); }},
        {"seed", [&] { set_seed(value.text()); }},
    };
    std::vector<std::string> names;
    std::ranges::transform(readers, std::back_inserter(names), [](auto& row) { return row.first; });
    readers[require_name("setting", names, key)].second();
  }

  Settings settings;

 private:
  void add_games(const TomlValue& value) {
    for (const std::string& name : value.texts()) {
      settings.games.push_back(read_game(folder_, name));
    }
  }

  void add_roster(const fs::path& path) {
    if (!reads_roster_) {
      return;
    }
    for (EntrantRecord& entrant :
         read_roster(printable(path.string()), read_text(path, kMaxRosterBytes))) {
      add(std::move(entrant));
    }
  }

  void add_house(const TomlValue& value) {
    for (const std::string& spec : value.texts()) {
      if (trim(spec).empty()) {
        throw InputError("a house agent needs a name from `hannan list`");
      }
      add({.name = printable(spec), .agent = spec});
    }
  }

  void add(EntrantRecord entrant) {
    if (!names_.insert(lower_case(entrant.name)).second) {
      throw InputError("{} is entered twice", quote(entrant.name));
    }
    const auto first_of_house =
        std::ranges::partition_point(settings.entrants, &EntrantRecord::is_guest);
    const auto place = entrant.is_guest() ? first_of_house : settings.entrants.end();
    settings.entrants.insert(place, std::move(entrant));
  }

  void set_format(const std::string& name) {
    const std::vector<std::string> names = {"round-robin", "room"};
    settings.format = static_cast<Format>(require_name("format", names, name));
  }

  void set_seed(const std::string& seed) {
    if (trim(seed).empty()) {
      throw InputError(
          "the seed is empty; give one, or remove the line to have a secret one drawn");
    }
    settings.seed = seed;
  }

  fs::path folder_;
  bool reads_roster_;
  std::set<std::string> names_;
};

}  // namespace

bool Settings::shows_all_payoffs(const std::vector<EntrantRecord>& playing) const {
  const auto plays_every_seat = [](const EntrantRecord& entrant) { return entrant.role.empty(); };
  return is_public || (format == Format::kRoundRobin && feedback != Feedback::kPayoff &&
                       std::ranges::all_of(playing, plays_every_seat));
}

std::string Settings::fingerprint() const {
  std::string all = fmt::format("{} {} {} {} {} {} {} {:?} {:?}", static_cast<int>(format), rounds,
                                repetitions, noise, hidden_length, is_public,
                                feedback ? to_string(*feedback) : "", seed.value_or(""), name);
  for (const GameRecord& game : games) {
    all += fmt::format(" game {:?} {:?}", game.name, game.text.value_or(""));
  }
  for (const EntrantRecord& entrant : entrants) {
    all += entrant.is_guest() ? "" : fmt::format(" house {:?}", entrant.agent);
  }
  return fmt::format("{:02x}", fmt::join(Seed{}.derive(all).bytes, ""));
}

Settings read_settings(const fs::path& path, std::vector<EntrantRecord> guests) {
  const std::string source = printable(path.string());
  SettingsReader reader(path, std::move(guests));
  for (const TomlValue& value : parse_toml(source, reader.settings.text).items) {
    at_place(fmt::format("{}:{}", source, value.line), [&] { reader.take(value.key, value); });
  }
  if (reader.settings.games.empty()) {
    throw InputError(R"({}: a game is needed, as in: game = "prisoners-dilemma")", source);
  }
  if (reader.settings.entrants.empty()) {
    throw InputError(R"({}: entrants are needed, as in: roster = "class.csv" or house = ["swap"])",
                     source);
  }
  return std::move(reader.settings);
}

}  // namespace hannan
