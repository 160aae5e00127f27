#include <algorithm>
#include <filesystem>
#include <iterator>

#include "hannan/cli/agent_argument.h"
#include "hannan/cli/commands.h"
#include "hannan/cli/conductor.h"
#include "hannan/cli/guests.h"
#include "hannan/cli/report.h"
#include "hannan/cli/result.h"
#include "hannan/client/program.h"
#include "hannan/text/error.h"
#include "hannan/text/named_files.h"

namespace hannan::cli {
namespace {

/// Whatever in a shell command could name a file: each word, and each stretch between quotes.
std::vector<std::string> names_in_command(const std::string& command) {
  std::vector<std::string> names;
  for (const char separator : {' ', '\'', '"'}) {
    for (const std::string_view piece : split(command, separator)) {
      names.emplace_back(piece);
    }
  }
  return names;
}

std::vector<std::string> files_read(const Given& given) {
  std::vector<std::string> specs = given.all("--deviations");
  specs.push_back(given.text("GAME"));
  for (const std::string& agent : given.all("--agent")) {
    const std::optional<std::string> command = command_in(agent);
    std::ranges::copy(command ? names_in_command(*command) : std::vector{agent},
                      std::back_inserter(specs));
  }
  std::vector<std::string> files;
  for (const std::string& spec : specs) {
    const std::vector<std::string_view> named = files_named_in(spec);
    files.insert(files.end(), named.begin(), named.end());
  }
  return files;
}

void refuse_output_over_input(const Given& given) {
  for (const std::string& file : files_read(given)) {
    for (const char* output : {"--history", "--report"}) {
      std::error_code missing;
      if (std::filesystem::equivalent(file, given.text(output), missing)) {
        throw InputError("{} would overwrite {}, which the match reads", output, quote(file));
      }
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
  Experiment experiment = read_experiment(given);
  experiment.in_process = given.has("--in-process");
  refuse_output_over_input(given);
  refuse_one_file_for_both(given);
  // The comings and goings of agents that are started here are no news.
  start_log(/*quiet=*/!given.has("--joins") && std::ranges::none_of(experiment.agents, is_remote));
  std::unique_ptr<Watch> watch;
  const Result result = conduct(experiment, given, watch);
  if (given.has("--json")) {
    print_result_json(result);
  } else {
    print_result_text(result);
  }
  announce_report(given);
  if (watch) {
    watch->linger();
  }
}

}  // namespace

Command run_command() {
  const std::vector<Option> options = {
      {"--in-process", "", "Play the same match with no processes or network, much faster"},
      {"--json", "", "Print the result as JSON"},
      {"--history", "FILE.csv", "Write every round's moves and payoffs"},
      report_option(),
      {"--watch", "", "Open those charts in a browser, and draw them as the match is played"},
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
          .options =
              with(with(line_up_options(), experiment_settings()), with(options, guest_options())),
          .run = run};
}

}  // namespace hannan::cli
