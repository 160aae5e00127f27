#include "hannan/analysis/accounts.h"

#include <algorithm>
#include <span>

namespace hannan {
namespace {

/// From this many actions on, a seat's regret table outgrows the nearer caches.
constexpr std::size_t kActionsForBacklog = 200;

template <class Real>
std::vector<double> shares_in_lane(std::span<const Real> totals, std::size_t lane, double whole) {
  std::vector<double> shares(totals.size());
  for_each_below(totals.size(),
                 [&](std::size_t i) { shares[i] = lane_of(totals[i], lane) / whole; });
  return shares;
}

template <class Real>
void add_seat(const RegretAccount<Real>& seat, double weight,
              PerLane<Real, AverageSummary>& lanes) {
  const Regrets<Real> totals = seat.regrets();
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    const Regrets<> regrets = {.external = lane_of(totals.external, lane),
                               .internal = lane_of(totals.internal, lane),
                               .swap = lane_of(totals.swap, lane)};
    AverageSummary& summary = lanes[lane];
    summary.cce_gap = larger(regrets.external / weight, summary.cce_gap);
    summary.ce_gap = larger(regrets.swap / weight, summary.ce_gap);
    summary.seats.push_back({.average_payoff = lane_of(seat.payoff(), lane) / weight,
                             .regrets = regrets,
                             .average_strategy = shares_in_lane(seat.plays(), lane, weight)});
  }
}

}  // namespace

template <class Real>
Accounts<Real>::Accounts(const FiniteGame& game, std::optional<Average> watched)
    : game_(game), joint_(game.action_counts()) {
  for (const Average average : {Average::kUniform, Average::kWeighted}) {
    if (average == watched || !joint_.kept()) {
      running_.push_back({average, blank_seats()});
    }
  }
  const auto counts = game.action_counts();
  if (!running_.empty() && std::ranges::max(counts) >= kActionsForBacklog) {
    backlogs_ = std::vector<Backlog<Real>>(counts.begin(), counts.end());
  }
}

template <class Real>
Real Accounts<Real>::gap(Average average, Real Regrets<Real>::* kind) const {
  Real largest{};
  for_each_seat(average, [&](const RegretAccount<Real>& seat) {
    largest = larger(seat.regrets().*kind, largest);
  });
  return largest / weight(average);
}

template <class Real>
PerLane<Real, AverageSummary> Accounts<Real>::summaries(Average average) const {
  PerLane<Real, AverageSummary> lanes;
  for_each_seat(average,
                [&](const RegretAccount<Real>& seat) { add_seat(seat, weight(average), lanes); });
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    lanes[lane].joint = shares_in_lane(joint_.weights(average), lane, weight(average));
  }
  return lanes;
}

template <class Real>
void Accounts<Real>::record_regrets(const Outcome<Real>& outcome) {
  for (std::size_t seat = 0; seat < outcome.payoffs.size(); ++seat) {
    const std::span<const Real> payoffs = outcome.gradients[seat];
    const auto record = [&](Action action, Real share) {
      enter(seat, rounds_, action, share, payoffs);
    };
    if (outcome.moves.pure()) {
      for_each_index<Real>(outcome.moves.actions[seat], record);
      continue;
    }
    const std::span<const Real> strategy = outcome.moves.points[seat];
    if (backlogs_.empty()) {
      for_each_positive(strategy, [&](Action action) { record(action, strategy[action]); });
      continue;
    }
    backlogs_[seat].add(rounds_, strategy, payoffs);
    if (backlogs_[seat].full()) {
      clear_backlog(seat);
    }
  }
}

template <class Real>
void Accounts<Real>::enter(std::size_t seat, std::uint64_t round, Action action, Real share,
                           std::span<const Real> payoffs) const {
  for (Running& running : running_) {
    running.seats[seat].record(action, share * round_weight(running.average, round), payoffs);
  }
}

template <class Real>
void Accounts<Real>::clear_backlog(std::size_t seat) const {
  backlogs_[seat].clear([&](auto... entry) { enter(seat, entry...); });
}

template <class Real>
auto Accounts<Real>::blank_seats() const -> Seats {
  return Seats(game_.action_counts().begin(), game_.action_counts().end());
}

template <class Real>
auto Accounts<Real>::seats_from_joint(Average average) const -> Seats {
  Seats seats = blank_seats();
  std::vector<Action> profile(game_.seats());
  Ragged<double> payoffs(game_.action_counts());
  const std::span<const Real> weights = joint_.weights(average);
  for_each_positive(weights, [&](std::size_t index) {
    set_profile(game_.action_counts(), index, profile);
    game_.pure_payoffs(profile, payoffs);
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      seats[seat].template record<double>(profile[seat], weights[index], payoffs[seat]);
    }
  });
  return seats;
}

template <class Real>
template <class Visit>
void Accounts<Real>::for_each_seat(Average average, Visit visit) const {
  for (std::size_t seat = 0; seat < backlogs_.size(); ++seat) {
    clear_backlog(seat);
  }
  const auto running = std::ranges::find(running_, average, &Running::average);
  if (running == running_.end()) {
    std::ranges::for_each(seats_from_joint(average), visit);
  } else {
    std::ranges::for_each(running->seats, visit);
  }
}

template class Accounts<double>;
template class Accounts<Lanes>;

}  // namespace hannan
