#include "hannan/support/play.h"

#include <algorithm>
#include <utility>

#include <gtest/gtest.h>

#include "hannan/match/in_process.h"
#include "hannan/policy/catalog.h"

namespace hannan::testing {

std::shared_ptr<const TableGame> table_game(const std::vector<std::size_t>& action_counts,
                                            std::vector<std::vector<double>> payoffs) {
  return std::make_shared<TableGame>("", unnamed_players(action_counts), std::move(payoffs));
}

Rules rules_for(std::uint64_t rounds, std::uint64_t seed, Feedback feedback) {
  return {.rounds = rounds, .feedback = feedback, .seed = Seed::from_number(seed)};
}

Summary play(const std::shared_ptr<const Game>& game, const std::vector<std::string>& agents,
             const Rules& rules, const std::function<void(const Outcome<double>&)>& on_round) {
  std::vector<AgentFactory> factories(agents.size());
  std::ranges::transform(agents, factories.begin(), agent_factory);
  const auto round = make_round(game, rules);
  const Lineup<double> lineup = make_lineup(*round, factories);
  while (!round->finished()) {
    play_round(*round, lineup);
    if (on_round) {
      on_round(round->last());
    }
  }
  return round->summary();
}

std::string input_error(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  ADD_FAILURE() << "no InputError was thrown";
  return "";
}

}  // namespace hannan::testing
