#include <algorithm>
#include <filesystem>

#include "hannan/cli/commands.h"
#include "hannan/cli/experiment.h"
#include "hannan/cli/game_argument.h"
#include "hannan/cli/guests.h"
#include "hannan/cli/report.h"
#include "hannan/cli/result.h"
#include "hannan/client/program.h"
#include "hannan/game/catalog.h"
#include "hannan/match/rule_options.h"
#include "hannan/text/error.h"
#include "hannan/text/named_files.h"

namespace hannan::cli {
namespace {

Experiment read_experiment(const Given& given) {
  Experiment experiment;
  experiment.game = load_game(given.text("GAME"));
  experiment.agents = one_for_each_seat(*experiment.game, given.all("--agent"));
  experiment.seed = given.count("--seed", 0);
  experiment.in_process = given.has("--in-process");
  experiment.rules = read_rules(*experiment.game, given);
  experiment.rules.seed = Seed::from_number(experiment.seed);
  return experiment;
}

void refuse_output_over_input(const Given& given, const char* output) {
  const auto refuse_if_output = [&](std::string_view path) {
    std::error_code missing;
    if (std::filesystem::equivalent(path, given.text(output), missing)) {
      throw InputError("{} would overwrite {}, which the match reads", output, quote(path));
    }
  };
  for (const char* option : {"GAME", "--agent", "--deviations"}) {
    for (const std::string& spec : given.all(option)) {
      std::ranges::for_each(files_named_in(spec), refuse_if_output);
    }
  }
}

void refuse_one_file_for_both(const Given& given) {
  const auto path = [&](const char* option) {
    std::error_code unreachable;
    return std::filesystem::weakly_canonical(
        std::filesystem::absolute(given.text(option), unreachable), unreachable);
  };
  if (!path("--report").empty() && path("--report") == path("--history")) {
    throw InputError("--history and --report both name {}", quote(given.text("--report")));
  }
}

void run(const Given& given) {
  const Experiment experiment = read_experiment(given);
  refuse_output_over_input(given, "--history");
  refuse_output_over_input(given, "--report");
  refuse_one_file_for_both(given);
  // Only a remote agent's comings and goings are news.
  start_log(/*quiet=*/std::ranges::none_of(experiment.agents, is_remote));
  const Result result = conduct(experiment, given);
  if (given.has("--json")) {
    print_result_json(result);
  } else {
    print_result_text(result);
  }
  announce_report(given);
}

}  // namespace

Command run_command() {
  const std::vector<Option> players = {
      game_option(),
      {"-a,--agent", "AGENT", "An agent from `hannan list`: one for each seat, or one for all",
       Occurs::kOnceOrMore},
  };
  const std::vector<Option> options = {
      {"--seed", "S", "The same seed gives the same play (default 0)"},
      {"--in-process", "", "Play the same match with no processes or network, much faster"},
      {"--json", "", "Print the result as JSON"},
      {"--history", "FILE.csv", "Write every round's moves and payoffs"},
      report_option(),
  };
  return {.name = "run",
          .summary = "Have agents play a game, and measure how near they come to equilibrium",
          .examples = {"hannan run shapley -a swap --report shapley.html",
                       "hannan run chicken -a hedge -a rm+ --until ce:0.01",
                       "hannan run prisoners-dilemma -a pure-nash --until nash:0",
                       "hannan run stock-market -a phi:inner=newton",
                       "hannan run mygame.nfg -a swap --rounds 1e7 --in-process --json",
                       "hannan run chicken -a 'cmd:python3 copycat.py' -a swap",
                       "hannan run chicken -a remote -a swap --listen 0.0.0.0"},
          .options = with(with(players, rule_options()), with(options, guest_options())),
          .run = run};
}

}  // namespace hannan::cli
