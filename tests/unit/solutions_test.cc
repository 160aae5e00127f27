#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include <gmock/gmock.h>

#include "hannan/analysis/correlated.h"
#include "hannan/analysis/mixed_nash.h"
#include "hannan/analysis/pure_nash.h"
#include "hannan/analysis/zero_sum.h"
#include "hannan/game/tabulate.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::SizeIs;

std::shared_ptr<const TableGame> table_of(const std::string& spec) {
  return tabulate(load_game(spec));
}

TEST(PureNash, EveryProfileOfBestResponsesIsFoundTiesIncluded) {
  EXPECT_THAT(pure_nash_equilibria(*table_of("chicken")),
              ElementsAre(ElementsAre(0, 1), ElementsAre(1, 0)));
  // Any three of the five may fill the bar.
  EXPECT_THAT(pure_nash_equilibria(*table_of("el-farol")), SizeIs(10));
  const auto flat = table_game({2, 3}, {std::vector(6, 1.0), std::vector(6, 2.0)});
  EXPECT_THAT(pure_nash_equilibria(*flat), SizeIs(6));
}

TEST(WelfareRange, TheClassicsHaveTheirKnownValues) {
  const std::vector<std::tuple<std::string, double, double>> cases = {
      {"chicken", 36.0 / 5, 21.0 / 2},
      {"battle-of-the-sexes", 4.0 / 3, 3},
      {"stag-hunt", 6, 8},
      {"prisoners-dilemma", 2, 2},
      {"shapley", 2.0 / 3, 1},
      {"braess", -320, -320}};
  for (const auto& [spec, worst, best] : cases) {
    const WelfareRange range = welfare_range(*table_of(spec), Correlation::kCorrelated);
    EXPECT_EQ(range.worst.welfare, worst) << spec;
    EXPECT_EQ(range.best.welfare, best) << spec;
  }
}

TEST(WelfareRange, ChickensExtremesAreFoundInAnyUnits) {
  for (const auto& [scale, shift] : {std::pair{1.0, 0.0}, {1e-30, 0.0}, {1e90, 0.0}, {1.0, 1e12}}) {
    std::vector<std::vector<double>> payoffs = {{6, 2, 7, 0}, {6, 7, 2, 0}};
    for (std::vector<double>& own : payoffs) {
      std::ranges::transform(own, own.begin(),
                             [&](double payoff) { return payoff * scale + shift; });
    }
    const WelfareRange range =
        welfare_range(*table_game({2, 2}, payoffs), Correlation::kCorrelated);
    EXPECT_THAT(range.best.distribution, ElementsAre(0.5, 0.25, 0.25, 0));
    EXPECT_THAT(range.worst.distribution, ElementsAre(0, 0.4, 0.4, 0.2));
  }
}

TEST(WelfareRange, AHugePenaltyOnAnUnusedActionChangesNothing) {
  const auto game = table_game({3, 2}, {{6, 2, 7, 0, -1e9, -1e9}, {6, 7, 2, 0, 0, -1e9}});
  const WelfareRange range = welfare_range(*game, Correlation::kCorrelated);
  EXPECT_EQ(range.worst.welfare, 7.2);
  EXPECT_EQ(range.best.welfare, 10.5);
}

TEST(WelfareRange, CoarseEquilibriaReachFurther) {
  // Rock, paper, scissors with ties worth 0.1 to both. Uniform play on the diagonal is a coarse
  // equilibrium, but a player who knows that a tie is coming would rather win.
  const auto game = table_game(
      {3, 3}, {{0.1, -1, 1, 1, 0.1, -1, -1, 1, 0.1}, {0.1, 1, -1, -1, 0.1, 1, 1, -1, 0.1}});
  EXPECT_NEAR(welfare_range(*game, Correlation::kCoarse).best.welfare, 0.2, 1e-12);
  EXPECT_LT(welfare_range(*game, Correlation::kCorrelated).best.welfare, 0.1);
}

TEST(ZeroSum, TheValueAndStrategiesEqualiseTheOpponentsPayoffs) {
  // The third column is dominated. In the rest, 2p - (1 - p) = -p + (1 - p) gives p = 2/5.
  const auto game = table_game({2, 3}, {{2, -1, 5, -1, 1, 5}, {-2, 1, -5, 1, -1, -5}});
  const Minimax solution = solve_zero_sum(*game);
  EXPECT_EQ(solution.value, 0.2);
  EXPECT_THAT(solution.strategies, ElementsAre(ElementsAre(0.4, 0.6), ElementsAre(0.4, 0.6, 0)));
}

TEST(ZeroSum, AConstantSumIsRecognisedThroughRounding) {
  EXPECT_EQ(constant_sum(*table_game({1, 2}, {{0.1, 0.3}, {0.2, 0}})), 0.3);
  EXPECT_EQ(constant_sum(*table_game({1, 2}, {{0.1, 0.3}, {0.2, 1e-12}})), std::nullopt);
}

TEST(MixedNash, ChickenHasTwoPureEquilibriaAndAMixedOne) {
  const ExtremeEquilibria found = extreme_nash_equilibria(*table_of("chicken"));
  ASSERT_THAT(found.equilibria, SizeIs(3));
  EXPECT_THAT(found.equilibria[2].strategies[0], ElementsAre(2.0 / 3, 1.0 / 3));
  EXPECT_THAT(found.equilibria[2].payoffs, ElementsAre(14.0 / 3, 14.0 / 3));
  EXPECT_FALSE(found.span_more);
}

TEST(MixedNash, CoordinationHasAnEquilibriumForEachSetOfActions) {
  EXPECT_THAT(extreme_nash_equilibria(*table_of("coordination:actions=7")).equilibria, SizeIs(127));
}

TEST(MixedNash, ADegenerateGameGivesTheEndsOfItsSegment) {
  // Column is indifferent against the top row, which stays best while left has at least 2/3.
  const ExtremeEquilibria found =
      extreme_nash_equilibria(*table_game({2, 2}, {{1, 0, 0, 2}, {1, 1, 1, 0}}));
  ASSERT_THAT(found.equilibria, SizeIs(2));
  EXPECT_THAT(found.equilibria[0].strategies, ElementsAre(ElementsAre(1, 0), ElementsAre(1, 0)));
  EXPECT_THAT(found.equilibria[1].strategies[1], ElementsAre(2.0 / 3, 1.0 / 3));
  EXPECT_TRUE(found.span_more);
}

TEST(MixedNash, DecimalsTieAsTheyWereTyped) {
  // Row's third action is exactly the mean of the others, which in binary it is not.
  const auto typed = table_game({3, 2}, {{0.1, 0.5, 0.5, 0.1, 0.3, 0.3}, {1, 0, 0, 1, 0, 0}});
  const auto whole = table_game({3, 2}, {{1, 5, 5, 1, 3, 3}, {1, 0, 0, 1, 0, 0}});
  EXPECT_THAT(extreme_nash_equilibria(*whole).equilibria, SizeIs(2));
  EXPECT_THAT(extreme_nash_equilibria(*typed).equilibria, SizeIs(2));
}

TEST(Solutions, WhatCannotBeFinishedIsRefusedWithItsSize) {
  const auto large = table_of("random:actions=1001,zero-sum=true");
  EXPECT_THAT(input_error([&] { welfare_range(*large, Correlation::kCorrelated); }),
              HasSubstr("2,002,000 constraints"));
  const auto cube = table_of("random:actions=25x25x25");
  EXPECT_THAT(input_error([&] { welfare_range(*cube, Correlation::kCorrelated); }),
              HasSubstr("400,000,000 for their product"));
  EXPECT_THAT(input_error([&] { solve_zero_sum(*large); }), HasSubstr("1,002,001 profiles"));
  EXPECT_THAT(input_error([&] { extreme_nash_equilibria(*large); }), HasSubstr("1001x1001"));
  EXPECT_THAT(input_error([&] { extreme_nash_equilibria(*table_of("braess")); }),
              HasSubstr("two players"));
}

}  // namespace
}  // namespace hannan::testing
