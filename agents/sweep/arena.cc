#include "hannan/sweep/arena.h"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "hannan/analysis/phi_gap.h"
#include "hannan/game/catalog.h"
#include "hannan/match/rule_options.h"
#include "hannan/math/sha256.h"
#include "hannan/sweep/journal.h"
#include "hannan/text/place.h"

namespace hannan::sweep {
namespace {

/// The trial that tells builds apart. Each shard of a sweep pays for it.
constexpr std::size_t kMaxTrialCells = 100;
constexpr std::uint64_t kTrialRounds = 32;

Rules rules_of(const Game& game, const std::vector<Entry>& settings) {
  static const std::vector<Option> options = rule_options();
  Given::Values values;
  for (std::size_t index = 0; index < options.size(); ++index) {
    values[options[index].names] = settings[index].words;
  }
  return read_rules(game, Given(std::move(values)));
}

/// Messages name the options of `hannan run`, and a spec has settings in their place.
std::string in_words_of_spec(std::string message) {
  for (const char* kind : {"actions", "mixed", "payoff"}) {
    message = filled(message, fmt::format("--feedback {}", kind),
                     fmt::format(R"(feedback = "{}")", kind));
  }
  for (const Option& option : rule_options()) {
    message = filled(message, option.names, setting_name(option.names));
  }
  return filled(message, "give -a once for each, or once", "name one for each, or one");
}

/// Finds what is wrong with a cell that could not be set up: one setting, or else the line-up.
[[noreturn]] void refuse_cell(const Plan& plan, const Game& game, const Cell& cell,
                              const InputError& error) {
  for (std::size_t index = 0; index < cell.settings.size(); ++index) {
    std::vector<Entry> alone(cell.settings.size());
    alone[index] = cell.settings[index];
    try {
      rules_of(game, alone);
    } catch (const InputError& own) {
      throw InputError("{}: {}", plan.place(alone[index].line), in_words_of_spec(own.what()));
    }
  }
  throw InputError("{}: {} in {}: {}", plan.place(cell.agents.line), quote(cell.agents.joined()),
                   quote(cell.game.joined()), in_words_of_spec(error.what()));
}

Checkpoint checkpoint_of(const Summary& summary) {
  constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  const std::vector<SeatSummary>& seats = summary.uniform.seats;
  double welfare = 0;
  for (const SeatSummary& seat : seats) {
    welfare += seat.average_payoff;
  }
  const bool has_phi = !summary.phi.empty();
  return {.round = summary.rounds,
          .figures = {summary.uniform.cce_gap, summary.uniform.ce_gap, summary.nash_gap,
                      summary.weighted.cce_gap, summary.weighted.ce_gap, welfare,
                      seats[0].average_payoff, seats.size() > 1 ? seats[1].average_payoff : kNone,
                      has_phi ? phi_gap(summary, &PhiRegret::regret) : kNone,
                      has_phi ? phi_gap(summary, &PhiRegret::hull_regret_at_most) : kNone}};
}

/// Adds a cell's game, agents and settings to `names`, without their parameters. Returns whether
/// any was new.
bool add_names(const Cell& cell, std::set<std::string>& names) {
  const std::size_t before = names.size();
  const auto add = [&](const std::string& word) { names.insert(word.substr(0, word.find(':'))); };
  add(in_catalog(cell.game.joined()) ? cell.game.joined() : "a file");
  std::ranges::for_each(cell.agents.words, add);
  for (const Entry& setting : cell.settings) {
    std::ranges::for_each(setting.words, add);
  }
  return names.size() > before;
}

/// The record of a cell's first rounds, or nothing if they fail.
std::string play_trial(const Cell& open, std::uint64_t seed, GameShelf& games) try {
  const Cell cell = open.with_seed(seed);
  const auto game = games.get(cell.game.joined());
  Rules rules = rules_of(*game, cell.settings);
  rules.rounds = std::min(rules.rounds, kTrialRounds);
  return Arena(game, cell, std::move(rules)).play({&seed, 1}, 0);
} catch (const Failure&) {
  return "";
} catch (const InputError&) {
  return "";
}

}  // namespace

Arena::Arena(const std::shared_ptr<const Game>& game, const Cell& cell)
    : Arena(game, cell, rules_of(*game, cell.settings)) {}

Arena::Arena(const std::shared_ptr<const Game>& game, const Cell& cell, Rules rules)
    : rules_(std::move(rules)), runs_(game, one_for_each_seat(*game, cell.agents.words), rules_) {}

std::string Arena::play(std::span<const std::uint64_t> seeds, unsigned per_decade) const {
  RunRecord blank;
  blank.cap = rules_.rounds;
  blank.has_target = rules_.until.has_value();
  std::vector<RunRecord> runs(seeds.size(), blank);
  runs_.play(seeds, per_decade, [&](std::size_t run, const Summary& summary) {
    runs[run].checkpoints.push_back(checkpoint_of(summary));
    runs[run].reached = summary.reached;
  });
  std::string records;
  for (const RunRecord& run : runs) {
    append_record(run, records);
  }
  return records;
}

std::shared_ptr<const Game> GameShelf::get(const std::string& name) {
  if (!game_ || name != name_) {
    game_.reset();
    game_ = load_game(name);
    name_ = name;
  }
  return game_;
}

void check_cells(const Plan& plan, GameShelf& games) {
  for (const Cell& open : plan.cells) {
    const Cell cell = open.with_seed(plan.seeds[0]);
    const auto game =
        at_place(plan.place(cell.game.line), [&] { return games.get(cell.game.joined()); });
    try {
      const Arena arena(game, cell);
    } catch (const InputError& error) {
      refuse_cell(plan, *game, cell, error);
    }
  }
}

std::string hash_play(const Plan& plan, GameShelf& games) {
  std::set<std::string> names;
  std::string records;
  std::size_t tried = 0;
  for (const Cell& cell : plan.cells) {
    if (tried < kMaxTrialCells && add_names(cell, names)) {
      records += play_trial(cell, plan.seeds[0], games);
      ++tried;
    }
  }
  return sha256(records);
}

}  // namespace hannan::sweep
