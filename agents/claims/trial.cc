#include "hannan/claims/trial.h"

#include <algorithm>
#include <utility>

#include "hannan/match/in_process.h"

namespace hannan {

Rules Trial::rules(std::uint64_t rounds, Feedback feedback, std::uint64_t run) const {
  return {.rounds = rounds, .feedback = feedback, .seed = seed.derive("run", run)};
}

Summary Trial::play(const std::shared_ptr<const Game>& game, const std::vector<std::string>& specs,
                    const Rules& match_rules,
                    const std::function<void(const Outcome<double>&)>& on_round) const {
  std::vector<AgentFactory> factories(specs.size());
  std::ranges::transform(specs, factories.begin(), agent);
  const auto round = make_round(game, match_rules);
  const Lineup<double> lineup = make_lineup(*round, factories);
  while (on_round && !round->finished()) {
    play_round(*round, lineup);
    on_round(round->last());
  }
  play_match(*round, lineup);
  return round->summary();
}

std::shared_ptr<const TableGame> table_game(const std::vector<std::size_t>& action_counts,
                                            std::vector<std::vector<double>> payoffs) {
  return std::make_shared<TableGame>("", unnamed_players(action_counts), std::move(payoffs));
}

}  // namespace hannan
