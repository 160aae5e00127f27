#include "hannan/policy/seeded_runs.h"

#include <utility>

#include "hannan/analysis/checkpoints.h"
#include "hannan/match/in_process.h"
#include "hannan/policy/catalog.h"

namespace hannan {

SeededRuns::SeededRuns(std::shared_ptr<const Game> game, const std::vector<std::string>& agents,
                       Rules rules)
    : game_(std::move(game)), rules_(std::move(rules)) {
  for (const std::string& agent : agents) {
    factories_.push_back(agent_factory(agent));
  }
  make_lineup(*make_round(game_, rules_), factories_);
}

void SeededRuns::play(std::span<const std::uint64_t> seeds, unsigned per_decade,
                      const Report& report) const {
  Rules rules = rules_;
  for (std::size_t run = 0; run < seeds.size(); ++run) {
    rules.seed = Seed::from_number(seeds[run]);
    const auto round = make_round(game_, rules);
    const Lineup<double> lineup = make_lineup(*round, factories_);
    while (!round->finished()) {
      const std::uint64_t stop =
          per_decade == 0 ? rules.rounds : next_checkpoint(round->last().round, per_decade);
      while (round->last().round < stop && !round->finished()) {
        play_round(*round, lineup);
      }
      report(run, round->summary());
    }
  }
}

}  // namespace hannan
