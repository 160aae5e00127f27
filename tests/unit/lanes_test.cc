// Seeds that are played together, one in each lane, against the same seeds played alone.

#include <numeric>
#include <vector>

#include <gtest/gtest.h>

#include "hannan/policy/catalog.h"
#include "hannan/policy/seeded_runs.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

/// So many that each of the first 400 rounds is one. The joint distribution at each of them then
/// pins down every move.
constexpr unsigned kCheckpointsPerDecade = 1000;

void append_figures(const Summary& summary, std::vector<double>& figures) {
  figures.push_back(static_cast<double>(summary.rounds));
  figures.push_back(summary.nash_gap);
  for (const AverageSummary* average : {&summary.uniform, &summary.weighted}) {
    figures.insert(figures.end(), average->joint.begin(), average->joint.end());
    for (const SeatSummary& seat : average->seats) {
      figures.insert(figures.end(), {seat.average_payoff, seat.regrets.external,
                                     seat.regrets.internal, seat.regrets.swap});
    }
  }
}

/// Every figure that each run reports.
std::vector<std::vector<double>> courses_of(const SeededRuns& runs,
                                            std::span<const std::uint64_t> seeds) {
  std::vector<std::vector<double>> courses(seeds.size());
  runs.play(seeds, kCheckpointsPerDecade, [&](std::size_t run, const Summary& summary) {
    append_figures(summary, courses[run]);
  });
  return courses;
}

void expect_lanes_equal_single_runs(const std::string& game, const std::vector<std::string>& agents,
                                    const Rules& rules) {
  SCOPED_TRACE(game + " " + agents.front() + " " + to_string(rules.feedback));
  const SeededRuns runs(load_game(game), agents, rules);
  ASSERT_EQ(runs.seeds_at_once(), kLanes<Lanes>);

  // The last two leave lanes to spare.
  std::vector<std::uint64_t> seeds(kLanes<Lanes> + 2);
  std::iota(seeds.begin(), seeds.end(), 5);
  const auto together = courses_of(runs, seeds);
  for (std::size_t run = 0; run < seeds.size(); ++run) {
    EXPECT_EQ(together[run], courses_of(runs, {&seeds[run], 1}).front()) << "seed " << seeds[run];
  }
  EXPECT_NE(together[0], together[1]);
}

TEST(Lanes, EveryAgentThatRunsInLanesPlaysAsItDoesAloneBitForBit) {
  std::size_t tried = 0;
  for (const AgentEntry& entry : agent_catalog()) {
    if (!lane_factory(entry.listing.name)) {
      continue;
    }
    ++tried;
    for (const Feedback feedback : entry.feedbacks) {
      for (const char* game : {"shapley", "random:actions=19x5"}) {
        expect_lanes_equal_single_runs(game, {entry.listing.name}, rules_for(60, 0, feedback));
      }
    }
  }
  EXPECT_GE(tried, 13);
}

TEST(Lanes, ReductionsAndMixedLineUpsRunInLanes) {
  expect_lanes_equal_single_runs("shapley", {"swap:base=exp3"}, rules_for(100));
  expect_lanes_equal_single_runs("shapley", {"swap:base=hedge", "rm+"}, rules_for(100));
}

TEST(Lanes, GamesOfManyPlayersRunInLanesWithOrWithoutATable) {
  for (const Feedback feedback : {Feedback::kActions, Feedback::kMixed}) {
    for (const char* game :
         {"random:actions=2x3x4", "random:actions=7x2x5x6", "braess:players=4"}) {
      expect_lanes_equal_single_runs(game, {"rm+"}, rules_for(60, 0, feedback));
    }
  }
}

TEST(Lanes, EachLaneHasItsOwnTremblesAndNoise) {
  Rules rules = rules_for(100);
  rules.tremble = 0.2;
  rules.payoff_noise = 0.5;
  expect_lanes_equal_single_runs("shapley", {"rm+", "exp3"}, rules);
}

TEST(Lanes, EachLaneMeetsATargetInItsOwnRound) {
  Rules rules = rules_for(5000);
  rules.until = parse_target("cce:0.03");
  expect_lanes_equal_single_runs("rock-paper-scissors", {"rm+"}, rules);
}

TEST(Lanes, ASeedPlayedWithOthersEndsAsItsOwnMatchDoes) {
  const auto game = load_game("random:actions=10");
  const std::vector<std::uint64_t> seeds = {3, 1, 4};
  std::vector<Summary> ends(seeds.size());
  SeededRuns(game, {"rm+"}, rules_for(2000))
      .play(seeds, 0, [&](std::size_t run, const Summary& summary) { ends[run] = summary; });

  for (std::size_t run = 0; run < seeds.size(); ++run) {
    const Summary alone = play(game, {"rm+"}, rules_for(2000, seeds[run]));
    EXPECT_EQ(ends[run].uniform.joint, alone.uniform.joint);
    EXPECT_EQ(ends[run].weighted.ce_gap, alone.weighted.ce_gap);
  }
}

}  // namespace
}  // namespace hannan::testing
