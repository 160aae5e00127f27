#include <filesystem>

#include "hannan/cli/commands.h"
#include "hannan/cli/experiment.h"
#include "hannan/cli/guests.h"
#include "hannan/cli/result.h"
#include "hannan/client/program.h"
#include "hannan/game/catalog.h"
#include "hannan/text/error.h"

namespace hannan::cli {
namespace {

constexpr std::uint64_t kDefaultRounds = 10'000;
constexpr std::uint64_t kDefaultCap = 1'000'000;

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
  return experiment;
}

void run(const Given& given) {
  const Experiment experiment = read_experiment(given);
  std::error_code missing;
  if (std::filesystem::equivalent(given.text("GAME"), given.text("--history"), missing)) {
    throw InputError("--history would overwrite the game's own file");
  }
  start_log(/*quiet=*/true);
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
      {"GAME", "", "A game from `hannan list`, or a file", Occurs::kOnce},
      {"-a,--agent", "AGENT", "An agent from `hannan list`: one for each seat, or one for all",
       Occurs::kOnceOrMore},
      {"--rounds", "N", "The most rounds to play (default 10,000, or 1,000,000 with --until)"},
      {"--seed", "S", "The same seed gives the same play (default 0)"},
      {"--feedback", "KIND", "What agents play and see: actions (default), mixed or payoff"},
      {"--until", "KIND:EPS",
       "Stop within EPS of equilibrium: cce, ce, nash, weighted-cce or weighted-ce"},
      {"--in-process", "", "Play the same match with no processes or network, much faster"},
      {"--json", "", "Print the result as JSON"},
      {"--history", "FILE.csv", "Write every round's moves and payoffs"},
  };
  return {.name = "run",
          .summary = "Have agents play a game, and measure how near they come to equilibrium",
          .examples = {"hannan run shapley -a swap",
                       "hannan run chicken -a hedge -a rm+ --until ce:0.01",
                       "hannan run prisoners-dilemma -a pure-nash --until nash:0",
                       "hannan run mygame.nfg -a swap --rounds 1e7 --in-process --json",
                       "hannan run chicken -a 'cmd:python3 copycat.py' -a swap",
                       "hannan run chicken -a remote -a swap --listen 0.0.0.0"},
          .options = with(options, guest_options()),
          .run = run};
}

}  // namespace hannan::cli
