#include "hannan/policy/seeded_runs.h"

#include <algorithm>
#include <utility>

#include "hannan/analysis/checkpoints.h"
#include "hannan/match/finite_round.h"
#include "hannan/match/in_process.h"
#include "hannan/policy/catalog.h"

namespace hannan {
namespace {

/// With more actions than this, one run fills the vectors by itself, and its tables fit the caches.
constexpr std::size_t kMaxActionsInLanes = 32;

bool gains_from_lanes(const Game& game, const Rules& rules) {
  return dynamic_cast<const FiniteGame*>(&game) != nullptr && rules.deviations.empty() &&
         std::ranges::max(game.action_counts()) <= kMaxActionsInLanes &&
         count_profiles(game.action_counts(), kMaxJointProfiles);
}

/// One for each agent, or none unless all have one.
std::vector<LaneFactory> lane_factories_for(const std::vector<std::string>& agents) {
  std::vector<LaneFactory> factories;
  for (const std::string& agent : agents) {
    if (!factories.emplace_back(lane_factory(agent))) {
      return {};
    }
  }
  return factories;
}

/// Plays to the end, and reports the first `runs` lanes by their number.
template <class Real>
void play_and_report(Round<Real>& round, const Lineup<Real>& lineup, std::size_t runs,
                     unsigned per_decade, const SeededRuns::Report& report) {
  const std::uint64_t cap = round.rules().rounds;
  PerLane<Real, bool> ended{};
  while (!round.finished()) {
    const std::uint64_t checkpoint = next_checkpoint(round.last().round, per_decade, cap);
    play_until(round, lineup, checkpoint);

    const PerLane<Real, Summary> summaries = round.summaries();
    for (std::size_t lane = 0; lane < runs; ++lane) {
      const Summary& summary = summaries[lane];
      if (!ended[lane] && (summary.reached || summary.rounds == checkpoint)) {
        report(lane, summary);
      }
      ended[lane] = summary.reached;
    }
  }
}

}  // namespace

SeededRuns::SeededRuns(std::shared_ptr<const Game> game, const std::vector<std::string>& agents,
                       Rules rules)
    : game_(std::move(game)), rules_(std::move(rules)) {
  for (const std::string& agent : agents) {
    factories_.push_back(agent_factory(agent));
  }
  make_lineup(*make_round(game_, rules_), factories_);
  if (gains_from_lanes(*game_, rules_)) {
    lane_factories_ = lane_factories_for(agents);
  }
}

void SeededRuns::play(std::span<const std::uint64_t> seeds, unsigned per_decade,
                      const Report& report) const {
  for (std::size_t first = 0; first < seeds.size(); first += seeds_at_once()) {
    const auto together = seeds.subspan(first, std::min(seeds_at_once(), seeds.size() - first));
    const auto report_lane = [&](std::size_t lane, const Summary& summary) {
      report(first + lane, summary);
    };
    if (together.size() == 1) {
      play_alone(together.front(), per_decade, report_lane);
    } else {
      play_in_lanes(together, per_decade, report_lane);
    }
  }
}

void SeededRuns::play_alone(std::uint64_t seed, unsigned per_decade, const Report& report) const {
  Rules rules = rules_;
  rules.seed = Seed::from_number(seed);
  const auto round = make_round(game_, rules);
  play_and_report(*round, make_lineup(*round, factories_), 1, per_decade, report);
}

void SeededRuns::play_in_lanes(std::span<const std::uint64_t> seeds, unsigned per_decade,
                               const Report& report) const {
  // Spare lanes repeat a run, so that they neither fail nor outlast the others.
  PerLane<Lanes, Seed> lanes;
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    lanes[lane] = Seed::from_number(seeds[lane % seeds.size()]);
  }
  FiniteRound<Lanes> round(std::static_pointer_cast<const FiniteGame>(game_), rules_, lanes);
  Lineup<Lanes> lineup;
  for (std::size_t seat = 0; seat < game_->seats(); ++seat) {
    const LaneFactory& make = lane_factories_[seat % lane_factories_.size()];
    lineup.push_back(make(round.seat(seat), round.seat_seeds(seat)));
  }
  play_and_report(round, lineup, seeds.size(), per_decade, report);
}

}  // namespace hannan
