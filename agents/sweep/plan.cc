#include "hannan/sweep/plan.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "hannan/match/rule_options.h"
#include "hannan/sweep/grid.h"
#include "hannan/text/file.h"
#include "hannan/text/number.h"
#include "hannan/text/place.h"
#include "hannan/text/toml.h"
#include "hannan/text/words.h"

namespace hannan::sweep {
namespace {

using Kind = TomlValue::Kind;

constexpr unsigned kMaxCheckpointsPerDecade = 100;
constexpr std::size_t kMaxGridNames = 32;
constexpr std::size_t kMaxWordBytes = 1'000;
constexpr std::size_t kMaxLineup = 100;

bool is_column_of_results(std::string_view name) {
  constexpr std::array<std::string_view, 19> kTaken = {
      "game",    "agents", "seed", "round",  "stop_reason", "error", "cell",
      "command", "failed", "runs", "figure", "mean",        "min",   "q10",
      "q25",     "median", "q75",  "q90",    "max"};
  return std::ranges::count(kTaken, name) + std::ranges::count(kFigureNames, name) > 0;
}

/// `{ from = 1, to = 20 }`, with both ends.
Seeds read_range(const TomlValue& table, std::uint64_t most_values) {
  const std::vector<std::string> keys = {"from", "to"};
  std::array<std::optional<std::uint64_t>, 2> ends;
  for (const TomlValue& end : table.items) {
    ends[require_name("end of a range", keys, end.key)] =
        require_count(end.key, end.text(), 0, UINT64_MAX);
  }
  const auto& [from, to] = ends;
  if (!from || !to || *to < *from) {
    throw InputError("a range runs upwards and has both ends, as in {{ from = 1, to = 20 }}");
  }
  if (*to - *from >= most_values) {
    throw InputError("the range is over the limit of {}", counted(most_values, "value"));
  }
  return {.first = *from, .count = *to - *from + 1};
}

Entry read_entry(const TomlValue& value, bool is_one_for_each_seat) {
  Entry entry{is_one_for_each_seat ? value.texts() : std::vector{value.text()}, value.line};
  if (entry.words.empty() || entry.words.size() > kMaxLineup) {
    throw InputError("a list for the seats has from 1 to {} items; one fills every seat",
                     kMaxLineup);
  }
  for (std::string& word : entry.words) {
    word = std::string(trim(word));
    if (word != printable(word) || word.size() > kMaxWordBytes) {
      throw InputError("{} has a control character, or is over the limit of {} bytes", quote(word),
                       with_commas(kMaxWordBytes));
    }
  }
  return entry;
}

/// The values in a list or a range, or the single one.
std::vector<Entry> read_entries(const TomlValue& value, bool is_one_for_each_seat = false) {
  std::vector<Entry> entries;
  if (value.kind == Kind::kTable) {
    const Seeds range = read_range(value, kMaxCells);
    for (std::uint64_t index = 0; index < range.count; ++index) {
      entries.push_back({{std::to_string(range[index])}, value.line});
    }
    return entries;
  }
  std::set<std::vector<std::string>> seen;
  for (const TomlValue& item : value.kind == Kind::kList ? value.items : std::vector{value}) {
    entries.push_back(read_entry(item, is_one_for_each_seat));
    if (!seen.insert(entries.back().words).second) {
      throw InputError("{} is listed twice; remove one", quote(entries.back().joined()));
    }
  }
  if (entries.empty()) {
    throw InputError("the list is empty; give it at least one value");
  }
  return entries;
}

std::vector<Entry> read_lineups(const TomlValue& value) {
  std::vector<Entry> lineups = read_entries(value, /*is_one_for_each_seat=*/true);
  for (const Entry& lineup : lineups) {
    for (const std::string& agent : lineup.words) {
      if (agent.starts_with("cmd:") || agent == "remote") {
        throw InputError("a sweep plays only built-in agents; play {} with `hannan run`",
                         quote(agent));
      }
    }
  }
  return lineups;
}

Seeds read_seeds(const TomlValue& value) {
  if (value.kind == Kind::kTable) {
    return read_range(value, kMaxSeeds);
  }
  if (value.kind != Kind::kList) {
    return {.count = require_count("seeds", value.text(), 1, kMaxSeeds)};
  }
  Seeds seeds;
  std::set<std::uint64_t> seen;
  for (const Entry& entry : read_entries(value)) {
    const std::uint64_t seed = require_count("a seed", entry.joined(), 0, UINT64_MAX);
    if (!seen.insert(seed).second) {
      throw InputError("seed {} is listed twice; remove one", seed);
    }
    seeds.listed.push_back(seed);
  }
  seeds.count = seeds.listed.size();
  return seeds;
}

class PlanReader {
 public:
  explicit PlanReader(const std::filesystem::path& path) {
    plan_.source = printable(path.string());
    plan_.text = read_text(path, kMaxTomlBytes);
    for (const Option& option : options_) {
      setting_names_.push_back(setting_name(option.names));
    }
  }

  Plan read() && {
    for (const TomlValue& value : parse_toml(plan_.source, plan_.text).items) {
      if (lower_case(value.key) == "grid" && value.kind == Kind::kTable) {
        for (const TomlValue& axis : value.items) {
          at_place(plan_.place(axis.line), [&] { take_from_grid(axis); });
        }
      } else {
        at_place(plan_.place(value.line), [&] { take(value); });
      }
    }
    if (grid_.games.empty()) {
      throw InputError(R"({}: games are needed, as in: games = ["shapley"])", plan_.source);
    }
    if (grid_.lineups.empty()) {
      throw InputError(R"({}: agents are needed, as in: agents = [["rm+"], ["hedge", "swap"]])",
                       plan_.source);
    }
    check_placeholders(grid_, plan_);
    add_cells(grid_, plan_);
    return std::move(plan_);
  }

 private:
  void take(const TomlValue& value) {
    std::vector<std::string> names = {"games", "game", "agents", "seeds", "checkpoints_per_decade",
                                      "grid"};
    names.insert(names.end(), setting_names_.begin(), setting_names_.end());
    const std::string& name = names[require_name("setting", names, filled(value.key, "-", "_"))];
    take_once(name == "game" ? "games" : name, value.line);
    if (name == "games" || name == "game") {
      grid_.games = read_entries(value);
    } else if (name == "agents") {
      grid_.lineups = read_lineups(value);
    } else if (name == "seeds") {
      plan_.seeds = read_seeds(value);
    } else if (name == "checkpoints_per_decade") {
      plan_.checkpoints_per_decade = require_count(name, value.text(), 0, kMaxCheckpointsPerDecade);
    } else if (name == "grid") {
      throw InputError("the grid is a table: a line [grid], and then lines like eta = [0.1, 1]");
    } else {
      add_setting(name, value);
    }
  }

  void take_from_grid(const TomlValue& value) {
    if (find_name(setting_names_, filled(value.key, "-", "_"))) {
      take(value);
      return;
    }
    const std::vector<std::string> outer = {"games", "agents", "seeds", "checkpoints_per_decade"};
    if (find_name(outer, value.key)) {
      throw InputError("{} belongs above the line [grid]", value.key);
    }
    if (!is_identifier(value.key) || is_column_of_results(value.key)) {
      throw InputError(
          "{} cannot head a column; choose a name of letters, digits and _ that the results do not "
          "have, such as game_seed",
          quote(value.key));
    }
    take_once(value.key, value.line);
    Axis axis{.name = value.key, .line = value.line, .values = read_entries(value)};
    for (const Entry& entry : axis.values) {
      if (entry.joined().empty() || entry.mentions("{")) {
        throw InputError("a value in the grid cannot be empty, or have braces of its own");
      }
    }
    add_axis(std::move(axis), grid_.variables);
  }

  void take_once(const std::string& name, std::size_t line) {
    if (const auto [earlier, is_new] = lines_.emplace(lower_case(name), line); !is_new) {
      throw InputError("{} is already given in line {}", name, earlier->second);
    }
  }

  void add_setting(const std::string& name, const TomlValue& value) {
    const std::size_t index = require_name("setting", setting_names_, name);
    Axis axis{.name = name,
              .line = value.line,
              .values = read_entries(value, options_[index].occurs == Occurs::kAnyNumber),
              .setting = index,
              .has_column = value.kind != Kind::kSingle};
    for (Entry& entry : axis.values) {
      if (entry.words.size() > 1 && std::ranges::count(entry.words, "") > 0) {
        throw InputError(R"(a list for the seats cannot have ""; give each seat a value)");
      }
      if (name == "rounds" && entry.mentions(kSeedPlaceholder)) {
        throw InputError(
            "rounds cannot depend on {{seed}}, as a cell's runs are compared round by round");
      }
      std::erase(entry.words, "");
    }
    add_axis(std::move(axis), grid_.settings);
  }

  void add_axis(Axis axis, std::vector<Axis>& axes) {
    if (axis.has_column) {
      axis.column = plan_.grid_columns.size();
      plan_.grid_columns.push_back(axis.name);
    }
    if (plan_.grid_columns.size() > kMaxGridNames) {
      throw InputError("the grid is over the limit of {} names", kMaxGridNames);
    }
    axes.push_back(std::move(axis));
  }

  std::vector<Option> options_ = rule_options();
  std::vector<std::string> setting_names_;
  std::map<std::string, std::size_t> lines_;
  Grid grid_;
  Plan plan_;
};

}  // namespace

Plan read_plan(const std::filesystem::path& path) {
  return PlanReader(path).read();
}

}  // namespace hannan::sweep
