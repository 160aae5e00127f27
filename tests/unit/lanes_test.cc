#include <array>
#include <vector>

#include <gtest/gtest.h>

#include "hannan/learn/blum_mansour.h"
#include "hannan/learn/hedge.h"
#include "hannan/learn/leader.h"
#include "hannan/learn/optimistic_hedge.h"
#include "hannan/learn/regret_matching.h"
#include "hannan/learn/second_order.h"
#include "hannan/match/finite_round.h"
#include "hannan/match/in_process.h"
#include "hannan/policy/bandit_learner.h"
#include "hannan/policy/hart_mas_colell.h"
#include "hannan/policy/learner.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using Maker = MinimizerMaker<Lanes>;

template <class Rule>
Maker maker_of() {
  return [](std::vector<Lanes> first, std::size_t) {
    return std::make_unique<Rule>(std::move(first));
  };
}

template <Matching kKind>
Maker matching() {
  return maker_of<RegretMatching<Lanes, kKind>>();
}

Maker hedge() {
  return [](const std::vector<Lanes>& first, std::size_t copies) {
    return std::make_unique<Hedge<Lanes>>(first, copies);
  };
}

using Entrant =
    std::function<std::unique_ptr<BasicAgent<Lanes>>(const Seat&, std::span<const Seed>)>;

Entrant learner(const Maker& maker) {
  return [maker](const Seat& seat, std::span<const Seed> seeds) {
    return std::make_unique<Learner<Lanes>>(seat, seeds, maker);
  };
}

Entrant bandit(const BanditRule<Lanes>& rule) {
  return [rule](const Seat& seat, std::span<const Seed> seeds) {
    return std::make_unique<BanditLearner<Lanes>>(seat, seeds, rule);
  };
}

struct Played {
  std::vector<Action> actions;
  std::vector<double> points_and_payoffs;
  Summary summary;

  template <class Real>
  void record(const Outcome<Real>& outcome, std::size_t lane) {
    for (const Word<Real>& action : outcome.moves.actions) {
      actions.push_back(lane_of(action, lane));
    }
    for (const Real& value : outcome.moves.points.flat()) {
      points_and_payoffs.push_back(lane_of(value, lane));
    }
    for (const Real& value : outcome.payoffs) {
      points_and_payoffs.push_back(lane_of(value, lane));
    }
  }
};

/// Plays seed i in lane i, each until it meets the target or the cap.
std::array<Played, kLanes<Lanes>> play_in_lanes(const std::shared_ptr<const Game>& game,
                                                const Entrant& entrant, const Rules& rules) {
  FiniteRound<Lanes> round(std::dynamic_pointer_cast<const FiniteGame>(game), rules, {});
  Lineup<Lanes> lineup;
  for (std::size_t seat = 0; seat < game->seats(); ++seat) {
    std::array<Seed, kLanes<Lanes>> seeds;
    for (std::size_t lane = 0; lane < seeds.size(); ++lane) {
      seeds[lane] = make_round(game, rules_for(1, lane))->seat(seat).seed;
    }
    lineup.push_back(entrant(round.seat(seat), seeds));
  }

  std::array<Played, kLanes<Lanes>> played;
  while (!round.finished()) {
    play_round(round, lineup);
    for (std::size_t lane = 0; lane < played.size(); ++lane) {
      if (!played[lane].summary.reached) {
        played[lane].record(round.last(), lane);
        played[lane].summary = round.summary(lane);
      }
    }
  }
  return played;
}

void expect_lanes_equal_single_runs(const std::string& game_name, const std::string& agent,
                                    const Entrant& entrant, Rules rules) {
  SCOPED_TRACE(game_name + " " + agent);
  const auto game = load_game(game_name);
  const auto lanes = play_in_lanes(game, entrant, rules);
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    rules.seed = Seed::from_number(lane);
    Played single;
    single.summary = play(game, {agent}, rules, [&](const auto& last) { single.record(last, 0); });

    EXPECT_EQ(lanes[lane].actions, single.actions);
    EXPECT_EQ(lanes[lane].points_and_payoffs, single.points_and_payoffs);
    EXPECT_EQ(lanes[lane].summary.rounds, single.summary.rounds);
    EXPECT_EQ(lanes[lane].summary.uniform.ce_gap, single.summary.uniform.ce_gap);
    EXPECT_EQ(lanes[lane].summary.weighted.cce_gap, single.summary.weighted.cce_gap);
    EXPECT_EQ(lanes[lane].summary.uniform.joint, single.summary.uniform.joint);
  }
  EXPECT_NE(lanes[0].points_and_payoffs, lanes[1].points_and_payoffs);
}

TEST(Lanes, EachLaneHasItsOwnSeedsHistoryBitForBit) {
  for (const Feedback feedback : {Feedback::kActions, Feedback::kMixed}) {
    const Rules rules = rules_for(300, 0, feedback);
    for (const char* game : {"shapley", "random:actions=2x3x4", "random:actions=37x19"}) {
      expect_lanes_equal_single_runs(game, "rm+", learner(matching<Matching::kPlus>()), rules);
      expect_lanes_equal_single_runs(game, "hedge", learner(hedge()), rules);
      expect_lanes_equal_single_runs(game, "swap",
                                     learner(swap_over(matching<Matching::kPredictive>())), rules);
    }
  }
}

TEST(Lanes, EveryUpdateRuleRunsInLanes) {
  const auto hart_mas_colell = [](const Seat& seat, std::span<const Seed> seeds) {
    return std::make_unique<HartMasColell<Lanes>>(seat, seeds);
  };
  const std::vector<std::pair<std::string, Entrant>> agents = {
      {"optimistic-hedge", learner(maker_of<OptimisticHedge<Lanes>>())},
      {"second-order", learner(maker_of<SecondOrder<Lanes>>())},
      {"discounted-rm", learner(matching<Matching::kDiscounted>())},
      {"fictitious-play", learner(maker_of<FollowTheLeader<Lanes, Recall::kAllRounds>>())},
      {"hart-mas-colell", hart_mas_colell},
      {"exp3", bandit(exp3_ix<Lanes>())},
      {"tsallis-inf", bandit(tsallis_inf<Lanes>())},
      {"swap:base=exp3", bandit(swap_over(exp3_ix<Lanes>()))},
  };
  for (const auto& [spec, entrant] : agents) {
    expect_lanes_equal_single_runs("random:actions=19x5", spec, entrant, rules_for(300));
  }
}

TEST(Lanes, EachLaneMeetsATargetInItsOwnRound) {
  Rules rules = rules_for(5000);
  rules.until = parse_target("cce:0.03");
  expect_lanes_equal_single_runs("rock-paper-scissors", "rm+", learner(matching<Matching::kPlus>()),
                                 rules);
}

}  // namespace
}  // namespace hannan::testing
