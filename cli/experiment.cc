#include "hannan/cli/experiment.h"

#include <optional>

#include "hannan/cli/agent_argument.h"
#include "hannan/cli/game_argument.h"
#include "hannan/game/catalog.h"
#include "hannan/match/rule_options.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

constexpr std::size_t kMaxAgentProcesses = 500;

}  // namespace

std::vector<Option> line_up_options() {
  return {game_option(),
          {"-a,--agent", "AGENT", "An agent from `hannan list`: one for each seat, or one for all",
           Occurs::kOnceOrMore}};
}

std::vector<Option> experiment_settings() {
  return with(rule_options(), {{"--seed", "S", "The same seed gives the same play (default 0)"}});
}

Experiment read_experiment(const Given& given) {
  Experiment experiment;
  experiment.game = load_game(given.text("GAME"));
  experiment.agents = one_for_each_seat(*experiment.game, given.all("--agent"));
  experiment.seed = given.count("--seed", 0);
  experiment.rules = read_rules(*experiment.game, given);
  experiment.rules.seed = Seed::from_number(experiment.seed);
  return experiment;
}

Lineup<double> seat_built_ins(const Experiment& experiment, const Round<double>& round) {
  Lineup<double> lineup;
  for (std::size_t seat = 0; seat < experiment.agents.size(); ++seat) {
    const std::string& agent = experiment.agents[seat];
    const std::optional<AgentFactory> make = built_in_factory(agent);
    if (!make && experiment.in_process) {
      throw InputError("{} is a process of its own, and cannot play --in-process", quote(agent));
    }
    lineup.push_back(make ? (*make)(round.seat(seat)) : nullptr);
  }
  if (!experiment.in_process && lineup.size() > kMaxAgentProcesses) {
    throw InputError("{} would need more than the limit of {} processes; add --in-process",
                     counted(lineup.size(), "player"), kMaxAgentProcesses);
  }
  return lineup;
}

}  // namespace hannan::cli
