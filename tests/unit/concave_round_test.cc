// The rules and accounts of concave games, and files of prices.

#include <cmath>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/game/format/prices.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pointwise;

std::unique_ptr<Round<double>> round_of(const std::string& game) {
  return make_round(load_game(game), rules_for(2, 0, Feedback::kMixed));
}

void play_points(Round<double>& round, const std::vector<std::vector<double>>& points) {
  for (std::size_t seat = 0; seat < points.size(); ++seat) {
    round.submit(seat, {.point = points[seat]});
  }
  round.close();
}

TEST(ConcaveRound, PaysProfitAndShowsItsGradient) {
  const auto round = round_of("cournot:cost=10:20");
  play_points(*round, {{20}, {40}});
  EXPECT_THAT(round->last().payoffs, ElementsAre(600, 800));
  EXPECT_THAT(round->view(0).gradient, ElementsAre(10));
  EXPECT_THAT(round->view(1).gradient, ElementsAre(-20));
}

TEST(ConcaveRound, LowersAStocksReturnByTheMeanHolding) {
  const auto round = round_of("stock-market:stocks=2,swing=0");
  play_points(*round, {{1, 0}, {0.5, 0.5}});
  EXPECT_THAT(round->last().payoffs, Pointwise(DoubleNear(1e-15), {std::log(0.85), std::log(0.9)}));
}

TEST(ConcaveRound, RefusesAMoveThatIsNotAPointOfTheSet) {
  const auto round = round_of("cournot");
  const auto refused = [&](const std::vector<double>& point, const char* cause) {
    EXPECT_THAT([&] { round->submit(0, {.point = point}); },
                ::testing::ThrowsMessage<InvalidMove>(HasSubstr(cause)));
  };
  refused({}, "not an action");
  refused({1, 2}, "not 2 numbers");
  refused({101}, "the point (101) is not in the box [0, 100]");
  refused({std::nan("")}, "is not in the box");
}

TEST(ConcaveRound, DrawsInAPointThatRoundingLeftOutside) {
  const auto round = round_of("cournot");
  play_points(*round, {{-1e-6}, {100.00001}});
  EXPECT_THAT(round->last().moves.points.flat(), ElementsAre(0, 100));
}

TEST(ConcaveRound, RefusesFeedbackOtherThanMixed) {
  EXPECT_THAT(
      input_error([] { make_round(load_game("cournot"), {.feedback = Feedback::kPayoff}); }),
      HasSubstr("--feedback mixed"));
}

// Firm 0 makes 20 at a slope of 10, and then 40 at a slope of -20.
TEST(ConcaveRound, BoundsRegretByTheTangents) {
  const auto round = round_of("cournot");
  play_points(*round, {{20}, {40}});
  play_points(*round, {{40}, {30}});
  const SeatSummary firm = round->summary().uniform.seats[0];
  EXPECT_EQ(firm.regrets.external, 10 * (0 - 20) - 20 * (0 - 40));
  EXPECT_EQ(firm.regrets.swap, 10 * (100 - 20) - 20 * (0 - 40));
  EXPECT_THAT(firm.average_strategy, ElementsAre(30));
  EXPECT_TRUE(round->summary().phi.empty());
}

TEST(ConcaveRound, StopsAtTheFirstRoundWithinItsTarget) {
  const auto game = load_game("cournot");
  Rules rules = rules_for(100'000, 0, Feedback::kMixed);
  rules.until = parse_target("cce:5");
  const Summary stopped = play(game, {"gradient"}, rules);
  EXPECT_TRUE(stopped.reached);
  EXPECT_LE(stopped.uniform.cce_gap, 5);
  EXPECT_GT(
      play(game, {"gradient"}, rules_for(stopped.rounds - 1, 0, Feedback::kMixed)).uniform.cce_gap,
      5);
}

/// The same two rounds earn 600 and 800, where always making q would earn q (110 - 2q).
PhiRegret regret_against_constants(std::size_t history_bytes) {
  const auto game = load_game("cournot");
  const auto round = round_of("cournot");
  PhiAccounts accounts(*game, load_seat_deviations(*game, std::vector<std::string>{"constant"}), 2,
                       history_bytes);
  play_points(*round, {{20}, {40}});
  accounts.record(round->last());
  play_points(*round, {{40}, {30}});
  accounts.record(round->last());
  return accounts.regrets()[0];
}

TEST(PhiAccounts, FindTheBestMapAndTheBestMixture) {
  const PhiRegret measured = regret_against_constants(96);
  EXPECT_EQ(measured.best_map, "always 0");
  EXPECT_EQ(measured.regret, -1400);
  EXPECT_NEAR(measured.hull_regret, 27.5 * 55 - 1400, 1e-3);
  EXPECT_NEAR(measured.hull_regret_at_most, 27.5 * 55 - 1400, 2e-3);
  EXPECT_NEAR(measured.best_mixture.at(1).weight, 0.275, 1e-5);
}

TEST(PhiAccounts, GiveBoundsOnTheHullOnceTheHistoryIsOverItsLimit) {
  const PhiRegret measured = regret_against_constants(95);
  EXPECT_EQ(measured.hull_regret, -1400);
  EXPECT_EQ(measured.hull_regret_at_most, 600);
}

TEST(PhiAccounts, TakeASetForEachSeatOfAFiniteGameUnderMixedFeedback) {
  const auto game = load_game("shapley");
  Rules rules = rules_for(300, 0, Feedback::kMixed);
  rules.deviations = load_seat_deviations(*game, std::vector<std::string>{"constant", "pairs"});
  const Summary summary = play(game, {"hedge"}, rules);
  EXPECT_NEAR(summary.phi[0].regret, summary.uniform.seats[0].regrets.external, 1e-10);
  EXPECT_NEAR(summary.phi[1].regret, summary.uniform.seats[1].regrets.internal, 1e-10);
  EXPECT_EQ(summary.phi[1].hull_regret_at_most, summary.phi[1].regret);

  rules.feedback = Feedback::kActions;
  EXPECT_THAT(input_error([&] { make_round(game, rules); }), HasSubstr("--feedback mixed"));
}

TEST(Prices, GiveTheSameReturnsHoweverTheyAreSaved) {
  for (const char* text : {
           "A,B\n1000,2.5\n2000,2.5\n500,5\n",
           "date,A,B\n2024-01-31,1000,2.5\n2024-02-01,2000,2.5\n2024-02-02,500,5\n",
           "Prices\n\nDatum;A;B\n31.1.24;1.000,00 €;2,5\n1.2.24;2.000;2,5\n2.2.24;500;5\nA note\n",
           "Date,A,B\n2/2/2024,$500,5\n2/1/2024,\"$2,000\",2.5\n1/31/2024,\"$1,000.00\",2.5\n",
           "\tA\tB\n1 Jan 2025\t500\t5\n1 Dec 2024\t2000\t2.5\n1 Nov 2024\t1000\t2.5\n",
           ",Year,A,B\n,2022,1000,2.5\n,2023,2000,2.5\n,2024,500,5\n",
           "A,B,Date,Note\nUSD,USD,-\n1000,2.5,1,fine\n2000,2.5,2\n500,5,3\n",
           "TradeDate,A,B\n3,500,5\n2,2000,2.5\n1,1000,2.5\n",
           "DATADATE,A,B\n20240202,500,5\n20240201,2000,2.5\n20240131,1000,2.5\n",
           "index,A,B\n0,1000,2.5\n1,2000,2.5\n2,500,5\n",
           ",Date,A,B\n0,2024-02-02,500,5\n1,2024-02-01,2000,2.5\n2,2024-01-31,1000,2.5\n",
           "when,A,B\nMonday,1000,2.5\nTuesday,2000,2.5\nWednesday,500,5\n",
       }) {
    const StockHistory history = parse_prices("p.csv", text);
    EXPECT_THAT(history.stocks, ElementsAre("A", "B")) << text;
    EXPECT_THAT(history.returns, ElementsAre(2, 1, 0.25, 2)) << text;
  }
}

TEST(Prices, AStockIsNotTakenForDatesBecauseOfItsName) {
  for (const char* text : {"Consolidated Edison,Index\n80,3000\n40,1500\n",
                           "Index,Consolidated Edison\n3000,80\n1500,40\n",
                           "Date,Consolidated Edison,Index\n1,80,3000\n2,40,1500\n"}) {
    const StockHistory history = parse_prices("p.csv", text);
    EXPECT_THAT(history.stocks, ::testing::UnorderedElementsAre("Consolidated Edison", "Index"));
    EXPECT_THAT(history.returns, ElementsAre(0.5, 0.5)) << text;
  }
}

TEST(Prices, ABadFileIsRefusedWithTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "p.csv has no prices"},
      {"1,2\n3,4\n", "p.csv:1: the prices need a header"},
      {"A,B\n1,2\n", "p.csv:2: a return takes two rows"},
      {"A,B\n1,\n1,2\n3,4\n", "p.csv:2: the price of \"B\" is missing"},
      {"A,B\n1,2\nn/a,2\n", R"(p.csv:3: the price of "A" is "n/a")"},
      {"A,B\n1,2\n0,2\n", "above 0"},
      {"A,B\n1,2\n1,2,3\n", "p.csv:3: the row has 3 cells"},
      {"A;B\n1,234;2\n999;2\n", R"(p.csv:2: "1,234" could have decimals or thousands)"},
      {"A;B\n999;2\n1.234;2\n", R"(p.csv:3: "1.234" could have decimals or thousands)"},
      {"A,B\n1,2\n1e9,2\n", "changes by more than the limit"},
      {"day,A\n1,5\n3,5\n2,5\n", "p.csv:4: \"2\" is not a date in order"},
      {"Date,A,DAY\n1,5,70\n2,5,60\n", R"(p.csv:1: the column "DAY" could hold dates or prices)"},
      {"DAY,A\n70.5,5\n60.5,5\n", R"(p.csv:1: the column "DAY" could hold dates or prices)"},
      {"Date,Open,High,Low,Close\n1,2,2,2,2\n2,2,2,2,2\n", "one stock's quotes"}};
  for (const auto& file : cases) {
    EXPECT_THAT(input_error([&] { parse_prices("p.csv", file.first); }), HasSubstr(file.second));
  }
}

}  // namespace
}  // namespace hannan::testing
