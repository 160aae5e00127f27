// How long the uncoupled dynamics take, and where self-play ends, beyond the cases in the claims.

#include <cmath>

#include <gtest/gtest.h>

#include "hannan/claims/catalog/entries.h"
#include "hannan/support/agents.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

// Each mean solves the dynamic's Markov chain. The standard deviation is below the mean, so the
// margin is at least four standard errors.
TEST(PureNash, TakesItsExactMeanTime) {
  const std::vector<double> nothing(4);
  const std::vector<std::pair<std::shared_ptr<const Game>, double>> cases = {
      {table_game({2, 2, 1}, {{3, 0, 5, 1}, {3, 5, 0, 1}, nothing}), 120.0 / 7},
      {load_game("chicken"), 10},
      {load_game("coordination"), 10},
      {table_game({2, 2}, {{1, 0, 0, 0}, {1, 0, 0, 0}}), 10},
      {load_game("coordination:actions=3"), 30},
      {table_game({2, 2}, {nothing, nothing}), 5},
      {claims::dominant_action_game({2, 1}), 6},
      {claims::dominant_action_game({1, 1}), 2},
      {claims::dominant_action_game({2, 2, 2}), 954.0 / 17},
      // Its one equilibrium needs a tie to count as a best response.
      {table_game({2, 2}, {{1, 0, 1, 1}, {0, 1, 1, 0}}), 280.0 / 13},
  };
  for (const auto& [game, mean] : cases) {
    EXPECT_NEAR(claims::mean_time_to_pure_nash({}, game, 10'000), mean, 0.04 * mean);
  }
}

TEST(PureNash, NeverSettlesWithoutAPureEquilibrium) {
  Rules rules = rules_for(100'000);
  rules.until = parse_target("nash:0");
  EXPECT_FALSE(play(load_game("matching-pennies"), {"pure-nash"}, rules).reached);
}

// An independent simulation gave 5,081 with a standard error of 107. The error here is 227.
TEST(EpsilonNash, TakesSixteenTimesAsLongForHalfTheEpsilon) {
  EXPECT_NEAR(claims::mean_time_to_epsilon_nash({}, 0.1, 500), 5081, 4 * std::hypot(107, 227));
}

// The target admits any gap, so a run ends as soon as every seat keeps its strategy.
TEST(EpsilonNash, RestsOnlyWithinEpsilonInTheGamesOwnUnits) {
  const std::vector<std::pair<std::string, double>> cases = {{"chicken", 1},
                                                             {"matching-pennies", 0.5},
                                                             {"random:actions=2x3", 0.2},
                                                             {"random:actions=2x2x2", 0.2}};
  for (const auto& [game, epsilon] : cases) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      Rules rules = rules_for(1'000'000, seed, Feedback::kMixed);
      rules.until = parse_target("nash:100");
      const Summary summary =
          play(load_game(game), {"epsilon-nash:epsilon=" + std::to_string(epsilon)}, rules);
      EXPECT_TRUE(summary.reached) << game;
      EXPECT_LE(summary.nash_gap, epsilon) << game;
    }
  }
}

// Hart and Mas-Colell's gap falls like 1 / sqrt(T): tenfold here, of which the test asks for three.
TEST(HartMasColell, ClosesTheCorrelatedGapInShapleysGame) {
  const auto summed_gap = [](std::uint64_t rounds) {
    return sum_of<double>(5, [&](std::size_t seed) {
      return play(load_game("shapley"), {"hart-mas-colell"}, rules_for(rounds, seed))
          .uniform.ce_gap;
    });
  };
  EXPECT_LT(summed_gap(200'000), summed_gap(2000) / 3);
}

// The game's value is 1/7 and its payoffs span 5. A seat that has regret R earns at least its value
// less R / T, and what one loses the other wins.
TEST(ZeroSumSelfPlay, EarnsTheMinimaxValueWithEveryLearner) {
  constexpr double kRounds = 50'000;
  const auto game = table_game({2, 2}, {{3, -1, -2, 1}, {-3, 1, 2, -1}});
  for (const Promise& agent : finite_agents()) {
    if (agent.guarantee && agent.accepts(Feedback::kMixed)) {
      const Summary summary = play(game, {agent.spec}, rules_for(kRounds, 0, Feedback::kMixed));
      EXPECT_NEAR(summary.uniform.seats[0].average_payoff, 1.0 / 7,
                  5 * agent.guarantee->bound(2, kRounds) / kRounds)
          << agent.spec;
    }
  }
}

}  // namespace
}  // namespace hannan::testing
