// Each regret bound in the catalog, against adversaries who see the agent's mixed strategy.

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "hannan/claims/catalog/entries.h"
#include "hannan/learn/blum_mansour.h"
#include "hannan/learn/hedge.h"
#include "hannan/support/agents.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

/// The mean over `runs` of the regret must keep within the bound at each tenfold of the rounds.
void expect_within_bound(const Promise& agent, const Guarantee& guarantee, Feedback feedback,
                         std::uint64_t runs) {
  constexpr std::uint64_t kRounds = 4000;
  for (const std::size_t actions : {2, 3, 10}) {
    for (const Adversary& adversary : standard_adversaries()) {
      std::vector<Duel> duels;
      duels.reserve(runs);
      for (std::uint64_t seed = 0; seed < runs; ++seed) {
        duels.emplace_back(agent_factory(agent.spec), adversary, actions,
                           rules_for(kRounds, seed, feedback));
      }
      for (std::uint64_t round = 4; round <= kRounds; round *= 10) {
        double mean = 0;
        for (Duel& duel : duels) {
          mean += regret_of(guarantee.kind, duel.play_until(round)) / static_cast<double>(runs);
        }
        EXPECT_LE(mean, guarantee.bound(static_cast<double>(actions), static_cast<double>(round)))
            << agent.spec << " against " << adversary.name << ", m = " << actions
            << ", T = " << round;
      }
    }
  }
}

TEST(RegretBounds, HoldForMixedStrategiesAgainstEveryAdversary) {
  for (const Promise& agent : finite_agents()) {
    if (agent.guarantee && !agent.guarantee->in_expectation) {
      expect_within_bound(agent, *agent.guarantee, Feedback::kMixed, 1);
    }
  }
}

TEST(RegretBounds, HoldOnAverageForBanditsAgainstEveryAdversary) {
  for (const Promise& agent : finite_agents()) {
    if (agent.guarantee && agent.guarantee->in_expectation) {
      expect_within_bound(agent, *agent.guarantee, Feedback::kPayoff, 4);
    }
  }
}

// With this many actions the reduction leaves out the advice that play cannot reach.
TEST(BlumMansour, PlaysAStationaryDistributionOfAllTheAdvice) {
  constexpr std::size_t kActions = 24;
  std::vector<const Minimizer<double>*> advisers;
  Random random(Seed::from_number(0));
  BlumMansour<double> learner(random.simplex_point(kActions), [&](const auto& first, auto copies) {
    auto adviser = minimizer_maker("predictive-rm+")(first, copies);
    advisers.push_back(adviser.get());
    return adviser;
  });

  std::vector<double> utilities(kActions);
  int narrow_rounds = 0;
  for (std::size_t round = 0; round < 3000; ++round) {
    std::ranges::generate(utilities, [&] { return random.uniform() / 10; });
    utilities[round / 100 % kActions] = 1;
    learner.observe(utilities);
    narrow_rounds += indicator<int>(std::ranges::count(learner.point(), 0.0) > 0);

    std::vector<double> next(kActions);
    for (Action action = 0; action < kActions; ++action) {
      add_scaled<double>(next, learner.point()[action], advisers[action]->point());
    }
    for (Action action = 0; action < kActions; ++action) {
      ASSERT_NEAR(next[action], learner.point()[action], 1e-14) << "round " << round;
    }
  }
  EXPECT_GT(narrow_rounds, 100);
}

constexpr std::uint64_t kStretchRounds = 40'000;

Regrets<> regrets_on_four_stretches(const MinimizerMaker<double>& make) {
  const auto learner = make(uniform_distribution(3), 1);
  RegretAccount<double> account(3);
  std::vector<double> utilities(3);
  const Adversary adversary = claims::four_stretches();
  for (std::uint64_t round = 1; round <= kStretchRounds; ++round) {
    adversary.choose({round, kStretchRounds, learner->point()}, utilities);
    for (Action action = 0; action < 3; ++action) {
      account.record(action, learner->point()[action], utilities);
    }
    learner->observe(utilities);
  }
  return account.regrets();
}

// With the textbook's uniform start and fixed steps. The figures are from an independent program.
TEST(FourStretches, GiveHedgeLinearSwapRegretAndBlumMansourLittle) {
  const MinimizerMaker<double> hedge = [](const std::vector<double>& first, std::size_t copies) {
    const double step = std::sqrt(8 * static_cast<double>(copies) * std::log(3) / kStretchRounds);
    return std::make_unique<Hedge<double>>(first, copies, step);
  };
  const Regrets<> alone = regrets_on_four_stretches(hedge);
  EXPECT_NEAR(alone.external, 28.437, 1e-3);
  EXPECT_NEAR(alone.swap, 9981.925, 1e-3);
  EXPECT_NEAR(regrets_on_four_stretches(swap_over(hedge)).swap, 108.402, 1e-3);
}

}  // namespace
}  // namespace hannan::testing
