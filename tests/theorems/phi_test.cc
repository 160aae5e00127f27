// Hazan and Kale's results, on cases beyond those of `hannan reproduce`.

#include <cmath>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/claims/catalog/entries.h"
#include "hannan/learn/phi_learner.h"
#include "hannan/math/deviations/families.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::Pointwise;

/// What hull regret adds from round 10,000 to 100,000, over what it adds from 1,000 to 10,000.
double ratio_of_increases(const std::string& inner) {
  double earlier = 0;
  double later = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const auto regrets = claims::hull_regrets({.seed = Seed::from_number(seed)}, "stock-market",
                                              inner, {1000, 10'000, 100'000});
    earlier += regrets[1] - regrets[0];
    later += regrets[2] - regrets[1];
  }
  return later / earlier;
}

TEST(StockMarket, HullRegretGrowsLikeLogTWithNewtonSteps) {
  EXPECT_NEAR(ratio_of_increases("newton"), 1, 0.3);
}

TEST(StockMarket, HullRegretGrowsLikeTheRootOfTWithExponentiatedGradient) {
  EXPECT_NEAR(ratio_of_increases("eg"), std::sqrt(10), 0.8);
}

std::vector<double> last_points(const std::string& game, const std::string& agent,
                                std::uint64_t rounds) {
  std::vector<double> points;
  play(load_game(game), {agent}, rules_for(rounds, 0, Feedback::kMixed),
       [&](const Outcome<double>& last) {
         points.assign(last.moves.points.flat().begin(), last.moves.points.flat().end());
       });
  return points;
}

// Each of n equal firms makes (demand - cost) / (slope (n + 1)).
TEST(Cournot, LearnersReachTheClosedFormEquilibrium) {
  for (const char* agent : {"gradient", "phi:inner=newton"}) {
    EXPECT_THAT(last_points("cournot", agent, 2000), Pointwise(DoubleNear(1e-6), {30, 30}));
    EXPECT_THAT(last_points("cournot:players=9,demand=7,slope=0.25,cost=2", agent, 20'000),
                Pointwise(DoubleNear(1e-6), std::vector(9, 2.0)));
  }
  // Exponentiated gradient closes in only as 1 / sqrt(T).
  EXPECT_THAT(last_points("cournot", "phi", 100'000), Pointwise(DoubleNear(0.1), {30, 30}));
}

TEST(Cournot, AFirmWhoseCostIsAboveThePriceStaysOut) {
  EXPECT_THAT(last_points("cournot:cost=10:10:80", "gradient", 2000),
              Pointwise(DoubleNear(1e-6), {30, 30, 0}));
}

// Each is midway between its home and the other, so a third of the way to the other's home.
TEST(Rendezvous, LearnersReachTheClosedFormEquilibrium) {
  EXPECT_THAT(last_points("rendezvous", "gradient", 2000),
              Pointwise(DoubleNear(1e-6), {2.0 / 3, 1.0 / 3, 1.0 / 3, 2.0 / 3}));
}

/// Plays linear payoffs that favour the first map, and returns that map's gain.
double gain_of_the_favoured_map(PhiLearner& learner, const DeviationSet& deviations, int rounds) {
  double gain = 0;
  for (int round = 0; round < rounds; ++round) {
    double image = 0;
    deviations.apply(0, learner.point(), {&image, 1});
    const double slope = image > learner.point()[0] ? 1 : -1;
    gain += slope * (image - learner.point()[0]);
    learner.observe({&slope, 1});
  }
  return gain;
}

DeviationSet maps_of_the_unit_interval(const std::vector<double (*)(double)>& functions) {
  std::vector<CustomMap> maps;
  maps.reserve(functions.size());
  for (const auto function : functions) {
    maps.push_back({"", [function](auto point, auto image) { image[0] = function(point[0]); }});
  }
  return custom_maps("custom", ProductSet(Box{{{0, 1}}}), maps);
}

TEST(PhiLearner, KeepsItsBoundOnMapsThatDefeatIteration) {
  const DeviationSet deviations = maps_of_the_unit_interval(
      {[](double x) { return 1 / (1 + std::exp(200 * (x - 0.3))); }, [](double x) { return 1 - x; },
       [](double x) { return 4 * x * (1 - x); }});
  PhiLearner learner({0.9}, deviations, minimizer_maker("hedge"), 1);
  const double regret = gain_of_the_favoured_map(learner, deviations, 3000);
  EXPECT_LE(learner.total_residual(), 1);
  EXPECT_LE(regret, std::sqrt(3000 * std::log(3)) + learner.total_residual());
}

// This map is not continuous, and moves every point by a half.
TEST(PhiLearner, CountsTheResidualWhenThereIsNoFixedPoint) {
  const DeviationSet deviations =
      maps_of_the_unit_interval({[](double x) { return x < 0.5 ? x + 0.5 : x - 0.5; }});
  PhiLearner learner({0.9}, deviations, minimizer_maker("hedge"), 1);
  EXPECT_NEAR(gain_of_the_favoured_map(learner, deviations, 20), 10, 1e-9);
  EXPECT_NEAR(learner.total_residual(), 10, 1e-9);
}

}  // namespace
}  // namespace hannan::testing
