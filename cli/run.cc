#include <algorithm>
#include <filesystem>

#include "hannan/cli/commands.h"
#include "hannan/cli/experiment.h"
#include "hannan/cli/game_argument.h"
#include "hannan/cli/guests.h"
#include "hannan/cli/result.h"
#include "hannan/client/program.h"
#include "hannan/game/catalog.h"
#include "hannan/game/concave_game.h"
#include "hannan/game/limits.h"
#include "hannan/text/error.h"

namespace hannan::cli {
namespace {

constexpr std::uint64_t kDefaultRounds = 10'000;
constexpr std::uint64_t kDefaultCap = 1'000'000;

/// Measuring constant maps costs the square of a point's length each round.
constexpr std::size_t kMaxCoordinatesMeasuredUnasked = 32;

std::vector<std::string> deviation_specs(const Given& given, const Game& game) {
  if (!given.has("--deviations") && is_concave(game) &&
      std::ranges::max(game.action_counts()) <= kMaxCoordinatesMeasuredUnasked) {
    return {"constant"};
  }
  return given.all("--deviations");
}

Experiment read_experiment(const Given& given) {
  Experiment experiment;
  experiment.game = load_game(given.text("GAME"));
  experiment.agents = one_for_each_seat(*experiment.game, given.all("--agent"));
  experiment.seed = given.count("--seed", 0);
  experiment.in_process = given.has("--in-process");

  Rules& rules = experiment.rules;
  rules.seed = Seed::from_number(experiment.seed);
  rules.feedback = given.has("--feedback") ? parse_feedback(given.text("--feedback"))
                                           : default_feedback(*experiment.game);
  if (given.has("--until")) {
    rules.until = parse_target(given.text("--until"));
  }
  rules.rounds = given.count("--rounds", rules.until ? kDefaultCap : kDefaultRounds, 1, kMaxRounds);
  rules.tremble = given.number("--tremble", 0, 0, 1);
  rules.payoff_noise = given.number("--payoff-noise", 0, 0, kMaxPayoff);
  rules.deviations =
      load_seat_deviations(*experiment.game, deviation_specs(given, *experiment.game));
  return experiment;
}

/// An input file is named by a whole argument, or by a parameter's value or a term of a sum in one.
void refuse_history_over_input(const Given& given) {
  const auto refuse_if_history = [&](std::string_view path) {
    std::error_code missing;
    if (std::filesystem::equivalent(path, given.text("--history"), missing)) {
      throw InputError("--history would overwrite {}, which the match reads", quote(path));
    }
  };
  for (const char* option : {"GAME", "--agent", "--deviations"}) {
    for (const std::string& spec : given.all(option)) {
      refuse_if_history(spec);
      for (const std::string_view parameter : split(spec, ',')) {
        const std::string_view value = trim(parameter.substr(parameter.find('=') + 1));
        refuse_if_history(value);
        std::ranges::for_each(split(value, '+'), refuse_if_history);
      }
    }
  }
}

void run(const Given& given) {
  const Experiment experiment = read_experiment(given);
  refuse_history_over_input(given);
  // Only a remote agent's comings and goings are news.
  start_log(/*quiet=*/std::ranges::none_of(experiment.agents, is_remote));
  const Result result = conduct(experiment, given);
  if (given.has("--json")) {
    print_result_json(result);
  } else {
    print_result_text(result);
  }
}

}  // namespace

Command run_command() {
  const std::vector<Option> options = {
      game_option(),
      {"-a,--agent", "AGENT", "An agent from `hannan list`: one for each seat, or one for all",
       Occurs::kOnceOrMore},
      {"--rounds", "N", "The most rounds to play (default 10,000, or 1,000,000 with --until)"},
      {"--seed", "S", "The same seed gives the same play (default 0)"},
      {"--feedback", "KIND", "What agents play and see: actions (default), mixed or payoff"},
      {"--until", "KIND:EPS",
       "Stop within EPS of equilibrium: cce, ce, nash, weighted-cce or weighted-ce"},
      {"--deviations", "SET",
       "Measure regret against these maps, for each seat or all: constant (default in concave "
       "games), pairs, identity, nudge, power or FILE.json, joined with +",
       Occurs::kAnyNumber},
      {"--tremble", "P", "Replace each action by another with this chance (default 0)"},
      {"--payoff-noise", "W", "Add an error of up to W to each payoff that agents see (default 0)"},
      {"--in-process", "", "Play the same match with no processes or network, much faster"},
      {"--json", "", "Print the result as JSON"},
      {"--history", "FILE.csv", "Write every round's moves and payoffs"},
  };
  return {.name = "run",
          .summary = "Have agents play a game, and measure how near they come to equilibrium",
          .examples = {"hannan run shapley -a swap",
                       "hannan run chicken -a hedge -a rm+ --until ce:0.01",
                       "hannan run prisoners-dilemma -a pure-nash --until nash:0",
                       "hannan run stock-market -a phi:inner=newton",
                       "hannan run mygame.nfg -a swap --rounds 1e7 --in-process --json",
                       "hannan run chicken -a 'cmd:python3 copycat.py' -a swap",
                       "hannan run chicken -a remote -a swap --listen 0.0.0.0"},
          .options = with(options, guest_options()),
          .run = run};
}

}  // namespace hannan::cli
