// What every concave game and every agent for one must do. The cases come from the catalogs.

#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/game/concave_game.h"
#include "hannan/match/in_process.h"
#include "hannan/math/deviation_set.h"
#include "hannan/policy/catalog.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

Rules mixed_rules(std::uint64_t rounds, std::uint64_t seed = 0) {
  return rules_for(rounds, seed, Feedback::kMixed);
}

std::shared_ptr<const ConcaveGame> concave_game(const std::string& spec) {
  return std::dynamic_pointer_cast<const ConcaveGame>(load_game(spec));
}

/// Each concave game of the catalog, and some at the ends of their parameters.
std::vector<std::string> concave_specs() {
  std::vector<std::string> specs = {"cournot:players=1",
                                    "cournot:cost=0:50:500",
                                    "cournot:demand=1e12,slope=1e-12",
                                    "cournot:demand=1e-9,cost=0",
                                    "stock-market:stocks=1",
                                    "stock-market:swing=0,impact=0",
                                    "stock-market:players=1,stocks=5,swing=0.99,impact=0.99",
                                    "rendezvous:players=5,pull=1"};
  for (const GameEntry& entry : game_catalog()) {
    if (concave_game(entry.listing.name)) {
      specs.push_back(entry.listing.name);
    }
  }
  return specs;
}

/// The last seat's payoff in one round of random play, as a function of its own point.
struct OwnPayoff {
  std::shared_ptr<const ConcaveGame> game;
  std::size_t seat;
  std::vector<double> conditions;
  std::vector<double> gradient;

  double operator()(std::span<const double> point) {
    return game->payoff(seat, conditions, point, gradient);
  }
};

/// Calls `check(payoff, x, y)` with pairs of points, on the boundary too, in each concave game.
template <class Check>
void for_random_points(Check check) {
  Random random(Seed::from_number(1));
  for (const std::string& spec : concave_specs()) {
    SCOPED_TRACE(spec);
    const auto game = concave_game(spec);
    const std::size_t seat = game->seats() - 1;
    const ConvexSet& set = game->set(seat);
    play(game, {"random"}, mixed_rules(200), [&](const Outcome<double>& last) {
      const auto conditions = last.conditions[seat];
      std::vector<double> x = random_point(set, random);
      const std::vector<double> y = random_point(set, random);
      if (last.round % 2 == 0) {
        std::ranges::generate(x, [&] { return 9 * magnitude(set) * (random.uniform() - 0.5); });
        project(set, x);
      }
      OwnPayoff payoff = {game, seat, {conditions.begin(), conditions.end()}, y};
      check(payoff, x, y);
    });
  }
}

TEST(EveryConcaveGame, KeepsWithinItsRangeAndItsGradientBound) {
  for_random_points([](OwnPayoff& payoff, const auto& x, const auto& /*y*/) {
    const Range range = payoff.game->range(payoff.seat);
    const double rounding = 1e-12 * range.width() + 1e-15;
    EXPECT_GE(payoff(x), range.low - rounding);
    EXPECT_LE(payoff(x), range.high + rounding);
    EXPECT_LE(norm(payoff.gradient), payoff.game->gradient_bound(payoff.seat) * (1 + 1e-12));
  });
}

// This holds for all pairs of points only if the payoff is concave and the gradient is its own.
TEST(EveryConcaveGame, LiesBelowEachOfItsTangents) {
  for_random_points([](OwnPayoff& payoff, const auto& x, const auto& y) {
    const double rounding = 1e-12 * payoff.game->range(payoff.seat).width() + 1e-15;
    for (const double share : {1.0, 1e-4}) {
      std::vector<double> near = x;
      add_scaled<double>(near, share, y);
      add_scaled<double>(near, -share, x);
      const double there = payoff(near);
      const double here = payoff(x);
      const double rise = dot<double>(payoff.gradient, near) - dot<double>(payoff.gradient, x);
      EXPECT_LE(there, here + rise + rounding);
    }
  });
}

std::vector<std::string> concave_agents() {
  std::vector<std::string> specs = {"phi:inner=newton", "phi:inner=rm+", "phi:deviations=nudge"};
  for (const AgentEntry& entry : agent_catalog()) {
    if (entry.plays_concave) {
      specs.push_back(entry.listing.name);
    }
  }
  return specs;
}

bool can_play(const std::string& agent, const std::string& game) {
  return agent != "internal" || std::holds_alternative<Simplex>(concave_game(game)->set(0));
}

// The round refuses any point outside the set.
TEST(EveryConcaveAgent, MakesValidMovesInEveryGame) {
  for (const std::string& agent : concave_agents()) {
    for (const std::string& game : concave_specs()) {
      if (can_play(agent, game)) {
        const Summary summary = play(load_game(game), {agent}, mixed_rules(300));
        EXPECT_TRUE(std::isfinite(summary.uniform.ce_gap)) << agent << " in " << game;
      }
    }
  }
}

TEST(EveryConcaveAgent, PlaysTheSameForTheSameSeedOnly) {
  for (const std::string& agent : concave_agents()) {
    const auto average_point = [&](std::uint64_t seed) {
      const Summary summary = play(load_game("stock-market"), {agent}, mixed_rules(100, seed));
      return summary.uniform.seats[0].average_strategy;
    };
    EXPECT_EQ(average_point(1), average_point(1)) << agent;
    EXPECT_EQ(average_point(1) == average_point(2), agent == "constant") << agent;
  }
}

TEST(EveryConcaveAgent, LearnsNothingFromAPointThatTheRefereeChose) {
  const Seat seat = make_round(load_game("stock-market"), mixed_rules(1))->seat(0);
  for (const std::string& spec : concave_agents()) {
    const auto point_after = [&](const std::vector<double>& gradient) {
      const auto agent = agent_factory(spec)(seat);
      View view;
      view.gradient = gradient;
      view.substituted = true;
      agent->observe(view);
      return agent->act().point[0];
    };
    EXPECT_EQ(point_after({1, 0, 0}), point_after({0, 1, 0})) << spec;
  }
}

/// Checks the first seat's regret on its tangents, which is no less than its true regret, against
/// `bound(T, N)` times the gradient bound and the diameter.
void expect_within(const std::string& agent, const std::string& deviations,
                   double (*bound)(double rounds, double maps)) {
  constexpr std::uint64_t kRounds = 3000;
  for (const std::string& spec : concave_specs()) {
    if (!can_play(agent, spec)) {
      continue;
    }
    const auto game = concave_game(spec);
    const SeatDeviations sets = load_seat_deviations(*game, {&deviations, 1});
    const double unit = game->gradient_bound(0) * diameter(game->set(0));
    for (const std::string& other : {agent, std::string("random")}) {
      PhiAccounts accounts(*game, sets, kRounds, /*history_bytes=*/0);
      play(game, {agent, other}, mixed_rules(kRounds), [&](auto& last) { accounts.record(last); });
      EXPECT_LE(accounts.regrets()[0].hull_regret_at_most,
                unit * bound(kRounds, static_cast<double>(sets[0]->size())))
          << agent << " in " << spec << " against " << other;
    }
  }
}

TEST(EveryConcaveAgent, StaysWithinItsBound) {
  const auto of_phi = [](double t, double maps) { return std::sqrt(t * std::log(maps)) + 1; };
  expect_within("gradient", "constant", [](double t, double /*maps*/) { return std::sqrt(2 * t); });
  expect_within("phi", "constant", of_phi);
  expect_within("phi:deviations=nudge", "nudge", of_phi);
  expect_within("internal", "pairs", of_phi);
}

TEST(EveryOtherAgent, IsRefusedAConcaveSeatBeforePlay) {
  const Seat seat = make_round(load_game("cournot"), mixed_rules(1))->seat(0);
  for (const AgentEntry& entry : agent_catalog()) {
    if (!entry.plays_concave) {
      EXPECT_THAT(input_error([&] { agent_factory(entry.listing.name)(seat); }),
                  ::testing::HasSubstr("cannot play a concave game"));
    }
  }
  EXPECT_THAT(input_error([&] { agent_factory("internal")(seat); }),
              ::testing::HasSubstr("pair maps need a simplex"));
}

}  // namespace
}  // namespace hannan::testing
