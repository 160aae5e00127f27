// The referee's accounts and its stopping rules, on play that is scripted and worked by hand.

#include <array>
#include <functional>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/match/in_process.h"
#include "hannan/policy/catalog.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::ElementsAre;

/// Two seats' moves in one round.
using Pair = std::array<Move, 2>;

Pair pure(Action row, Action column) {
  return {{{.action = row}, {.action = column}}};
}

Summary follow(const std::shared_ptr<const Game>& game, const Rules& rules,
               const std::function<Pair(std::uint64_t round)>& script) {
  const auto round = make_round(game, rules);
  while (!round->finished()) {
    const Pair moves = script(round->last().round + 1);
    round->submit(0, moves[0]);
    round->submit(1, moves[1]);
    round->close();
  }
  return round->summary();
}

Summary follow(const std::shared_ptr<const Game>& game, const std::vector<Pair>& script,
               Feedback feedback = Feedback::kActions) {
  return follow(game, rules_for(script.size(), 0, feedback),
                [&](std::uint64_t round) { return script[round - 1]; });
}

std::vector<double> kinds_of(const Regrets<>& regrets) {
  return {regrets.external, regrets.internal, regrets.swap};
}

// By taking its other action, Row would gain 1, 1, 2 and -1 in the four rounds, and Column would
// gain 1, 1, 2 and -2.
TEST(Accounts, HoldEachKindOfRegretUnderBothAverages) {
  const auto game = load_game("chicken");
  for (const Feedback feedback : {Feedback::kActions, Feedback::kMixed, Feedback::kPayoff}) {
    const Summary summary =
        follow(game, {pure(0, 0), pure(0, 0), pure(1, 1), pure(1, 0)}, feedback);
    EXPECT_THAT(kinds_of(summary.uniform.seats[0].regrets), ElementsAre(2, 2, 3));
    EXPECT_THAT(kinds_of(summary.uniform.seats[1].regrets), ElementsAre(2, 2, 2));
    EXPECT_EQ(summary.uniform.cce_gap, 2.0 / 4);
    EXPECT_EQ(summary.uniform.ce_gap, 3.0 / 4);
    EXPECT_EQ(summary.uniform.seats[0].average_payoff, 19.0 / 4);
    EXPECT_THAT(summary.uniform.seats[1].average_strategy, ElementsAre(0.75, 0.25));
    EXPECT_THAT(summary.uniform.joint, ElementsAre(0.5, 0, 0.25, 0.25));
    EXPECT_EQ(summary.nash_gap, 0);

    // The weights are 1, 4, 9 and 16.
    EXPECT_THAT(kinds_of(summary.weighted.seats[0].regrets), ElementsAre(5, 5, 7));
    EXPECT_THAT(kinds_of(summary.weighted.seats[1].regrets), ElementsAre(18, 18, 18));
    EXPECT_EQ(summary.weighted.ce_gap, 18.0 / 30);
    EXPECT_THAT(summary.weighted.joint, ElementsAre(5.0 / 30, 0, 16.0 / 30, 9.0 / 30));
  }
}

TEST(Accounts, TellACoarseEquilibriumFromACorrelatedOne) {
  const Summary ties =
      follow(load_game("rock-paper-scissors"), {pure(0, 0), pure(1, 1), pure(2, 2)});
  EXPECT_THAT(kinds_of(ties.uniform.seats[0].regrets), ElementsAre(0, 1, 3));
  EXPECT_EQ(ties.uniform.cce_gap, 0);
  EXPECT_EQ(ties.nash_gap, 1);
}

TEST(Accounts, KeepANegativeRegretButNoNegativeGap) {
  const Summary summary = follow(load_game("coordination"), {pure(0, 0), pure(1, 1)});
  EXPECT_THAT(kinds_of(summary.uniform.seats[0].regrets), ElementsAre(-1, 0, 0));
  EXPECT_EQ(summary.uniform.cce_gap, 0);
}

// Multiplying the averaged strategies would give 1/4 everywhere.
TEST(Accounts, AverageTheProductsOfMixedStrategies) {
  const std::vector<double> first = {0.75, 0.25};
  const std::vector<double> second = {0.25, 0.75};
  const Summary summary =
      follow(load_game("coordination"),
             {{{{.point = first}, {.point = first}}}, {{{.point = second}, {.point = second}}}},
             Feedback::kMixed);
  EXPECT_THAT(summary.uniform.joint, ElementsAre(5.0 / 16, 3.0 / 16, 3.0 / 16, 5.0 / 16));
  EXPECT_EQ(summary.uniform.seats[0].average_payoff, 5.0 / 8);
  EXPECT_EQ(summary.nash_gap, 1.0 / 8);
}

TEST(Accounts, LoseNoPrecisionToALargeConstantInThePayoffs) {
  const std::vector<double> payoffs = {1e15, 1e15, 1e15 + 1, 1e15 + 1};
  const Summary summary = follow(table_game({2, 2}, {payoffs, payoffs}), rules_for(1001),
                                 [](std::uint64_t) { return pure(0, 0); });
  EXPECT_EQ(summary.uniform.seats[0].regrets.swap, 1001);
}

// A target makes the accounts keep their regrets round by round. This one is never met.
void expect_kept_regrets_equal_those_worked_out(const std::shared_ptr<const Game>& game) {
  for (const Feedback feedback : {Feedback::kActions, Feedback::kMixed}) {
    Rules rules = rules_for(300, 0, feedback);
    const Summary worked_out = play(game, {"hedge"}, rules);
    for (const Average average : {Average::kUniform, Average::kWeighted}) {
      rules.until = Target{.epsilon = 0, .average = average};
      const AverageSummary kept = play(game, {"hedge"}, rules).of(average);
      const auto near = ::testing::DoubleNear(1e-12 * total_weight(average, rules.rounds));
      for (std::size_t seat = 0; seat < game->seats(); ++seat) {
        const SeatSummary& expected = worked_out.of(average).seats[seat];
        EXPECT_THAT(kinds_of(kept.seats[seat].regrets),
                    ::testing::Pointwise(near, kinds_of(expected.regrets)));
        EXPECT_NEAR(kept.seats[seat].average_payoff, expected.average_payoff, 1e-12);
      }
    }
  }
}

TEST(Accounts, AreTheSameKeptRoundByRoundOrWorkedOutFromTheJointDistribution) {
  expect_kept_regrets_equal_those_worked_out(load_game("random:actions=3x1x9x2"));
  expect_kept_regrets_equal_those_worked_out(load_game("random:actions=210x3"));
}

TEST(Accounts, OfALargeGameDoNotDependOnWhenTheyAreRead) {
  const auto game = load_game("random:actions=210x90");
  const Rules rules = rules_for(50, 0, Feedback::kMixed);
  const auto round = make_round(game, rules);
  const std::vector<AgentFactory> factories = {agent_factory("rm+")};
  const Lineup<double> lineup = make_lineup(*round, factories);
  Summary read_often;
  while (!round->finished()) {
    play_round(*round, lineup);
    read_often = round->summary();
  }

  const Summary read_once = play(game, {"rm+"}, rules);
  for (std::size_t seat = 0; seat < game->seats(); ++seat) {
    const SeatSummary& expected = read_once.weighted.seats[seat];
    EXPECT_EQ(kinds_of(read_often.weighted.seats[seat].regrets), kinds_of(expected.regrets));
    EXPECT_EQ(read_often.weighted.seats[seat].average_payoff, expected.average_payoff);
  }
}

/// Plays the coordination game for up to 1,000 rounds. The seats miss each other, and have a regret
/// of 1, in the rounds for which `misses` holds.
Summary coordinate_until(const std::string& target, Feedback feedback,
                         const std::function<bool(std::uint64_t round)>& misses) {
  Rules rules = rules_for(1000, 0, feedback);
  rules.until = parse_target(target);
  return follow(load_game("coordination"), rules,
                [&](std::uint64_t round) { return pure(0, misses(round) ? 1 : 0); });
}

TEST(Stopping, MixedPlayStopsAtTheFirstRoundWithinTheTarget) {
  const auto ten_misses = [](std::uint64_t round) { return round <= 10; };
  const Summary summary = coordinate_until("ce:1/16", Feedback::kMixed, ten_misses);
  EXPECT_TRUE(summary.reached);
  EXPECT_EQ(summary.rounds, 160);
  // The misses weigh 385, rounds 1 to 25 weigh 5,525, and rounds 1 to 26 weigh 6,201 > 16 * 385.
  EXPECT_EQ(coordinate_until("weighted-ce:1/16", Feedback::kMixed, ten_misses).rounds, 26);
}

TEST(Stopping, SampledPlayCountsFromRound100AndMustHoldAtTwiceTheRound) {
  const auto misses_up_to = [](std::uint64_t last) { return [=](auto t) { return t <= last; }; };
  EXPECT_EQ(coordinate_until("cce:1/16", Feedback::kActions, misses_up_to(0)).rounds, 200);
  EXPECT_EQ(coordinate_until("cce:1/16", Feedback::kActions, misses_up_to(10)).rounds, 320);
}

// The gap is 0 at round 100 and 20/200 at round 200. It is back to 1/16 at round 320.
TEST(Stopping, ASmallGapThatDoesNotHoldStartsTheSearchAgain) {
  const auto relapse = [](std::uint64_t round) { return round > 150 && round <= 170; };
  EXPECT_EQ(coordinate_until("ce:1/16", Feedback::kActions, relapse).rounds, 640);
}

TEST(Stopping, ANashTargetNeedsARepeatedProfileWithASmallGap) {
  const auto misses = [](std::uint64_t round) { return round == 2 || round == 3; };
  for (const Feedback feedback : {Feedback::kActions, Feedback::kMixed}) {
    EXPECT_EQ(coordinate_until("nash:0", feedback, misses).rounds, 5);
    EXPECT_EQ(coordinate_until("nash:1", feedback, misses).rounds, 3);
  }
}

TEST(Stopping, TheRoundsAreAlwaysTheCap) {
  const Summary summary = coordinate_until("ce:0.5", Feedback::kMixed, [](auto) { return true; });
  EXPECT_FALSE(summary.reached);
  EXPECT_EQ(summary.rounds, 1000);
}

// The round skips measuring a gap while it cannot have closed. Here it is measured every time.
TEST(Stopping, SkipsNoRoundThatMeetsTheTarget) {
  for (const char* target : {"cce:0.01", "ce:0.01", "weighted-cce:0.01", "weighted-ce:0.01"}) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      Rules rules = rules_for(10'000, seed, Feedback::kMixed);
      const Target until = parse_target(target);
      rules.until = until;
      const auto round = make_round(load_game("shapley"), rules);
      const Lineup<double> lineup = make_lineup(*round, std::vector{agent_factory("swap")});
      while (!round->finished()) {
        play_round(*round, lineup);
        ASSERT_EQ(round->reached(), round->gap(until.equilibrium, until.average) <= until.epsilon);
      }
      EXPECT_TRUE(round->reached());
    }
  }
}

}  // namespace
}  // namespace hannan::testing
