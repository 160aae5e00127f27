#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hannan/analysis/outcome.h"
#include "hannan/analysis/regret_account.h"
#include "hannan/analysis/summary.h"
#include "hannan/game/profile.h"

namespace hannan {

/// The joint distribution is kept for games with up to this many profiles. Regrets never need it.
inline constexpr std::size_t kMaxJointProfiles = 16'384;

/// The most that any seat could have gained in this round by changing its own action.
template <class Real>
Real nash_gap(const Outcome<Real>& outcome) {
  Real gap{};
  for (std::size_t seat = 0; seat < outcome.payoffs.size(); ++seat) {
    gap = larger(gap, maximum(outcome.gradients[seat]) - outcome.payoffs[seat]);
  }
  return gap;
}

/// The referee's accounts for a finite game, under one way of averaging rounds.
///
/// They measure the distribution that picks a round by its weight and then plays that round's
/// moves. Its distance from (coarse) correlated equilibrium is exactly the largest swap (external)
/// regret per unit of weight: Claim 10.1 of Mansour, Theorem 2 of Hazan and Kale. Memory does not
/// grow with rounds.
template <class Real>
class Accounts {
 public:
  Accounts(std::span<const std::size_t> action_counts, Average average)
      : action_counts_(action_counts.begin(), action_counts.end()),
        average_(average),
        seats_(action_counts.begin(), action_counts.end()),
        joint_(count_profiles(action_counts, kMaxJointProfiles).value_or(0)) {}

  /// Takes the rounds in order.
  void record(const Outcome<Real>& outcome) {
    rounds_ = outcome.round;
    const double weight = round_weight(average_, rounds_);
    if (outcome.moves.pure()) {
      record_pure(outcome, weight);
    } else {
      record_mixed(outcome, weight);
    }
  }

  Real cce_gap() const { return gap(&Regrets<Real>::external); }
  Real ce_gap() const { return gap(&Regrets<Real>::swap); }

  AverageSummary summary(std::size_t lane) const {
    AverageSummary summary;
    summary.cce_gap = lane_of(cce_gap(), lane);
    summary.ce_gap = lane_of(ce_gap(), lane);
    for (const RegretAccount<Real>& seat : seats_) {
      const Regrets<Real> regrets = seat.regrets();
      summary.seats.push_back({.average_payoff = lane_of(seat.payoff(), lane) / weight(),
                               .regrets = {.external = lane_of(regrets.external, lane),
                                           .internal = lane_of(regrets.internal, lane),
                                           .swap = lane_of(regrets.swap, lane)},
                               .average_strategy = averaged(seat.plays(), lane)});
    }
    summary.joint = averaged(joint_, lane);
    return summary;
  }

 private:
  double weight() const { return larger(1.0, total_weight(average_, rounds_)); }

  void record_pure(const Outcome<Real>& outcome, double weight) {
    const std::span<const Word<Real>> actions = outcome.moves.actions;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      for_each_index<Real>(actions[seat], [&](Action action, Real share) {
        seats_[seat].record(action, share * weight, outcome.gradients[seat]);
      });
    }
    if (!joint_.empty()) {
      for_each_index<Real>(profile_index(action_counts_, actions),
                           [&](std::size_t index, Real share) { joint_[index] += share * weight; });
    }
  }

  void record_mixed(const Outcome<Real>& outcome, double weight) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      const std::span<const Real> strategy = outcome.moves.points[seat];
      for (Action action = 0; action < strategy.size(); ++action) {
        if (any(strategy[action] > 0.0)) {
          seats_[seat].record(action, strategy[action] * weight, outcome.gradients[seat]);
        }
      }
    }
    if (!joint_.empty()) {
      add_product(outcome.moves.points, 0, broadcast<Real>(weight), joint_);
    }
  }

  /// Adds `mass` to `cells`, spread by the strategies of `seat` and the seats after it.
  static void add_product(const Ragged<Real>& strategies, std::size_t seat, Real mass,
                          std::span<Real> cells) {
    const std::span<const Real> strategy = strategies[seat];
    if (strategy.size() == cells.size()) {
      add_scaled(cells, mass, strategy);
      return;
    }
    const std::size_t block = cells.size() / strategy.size();
    for (Action action = 0; action < strategy.size(); ++action) {
      if (any(strategy[action] > 0.0)) {
        add_product(strategies, seat + 1, mass * strategy[action],
                    cells.subspan(action * block, block));
      }
    }
  }

  Real gap(Real Regrets<Real>::* kind) const {
    Real largest{};
    for (const RegretAccount<Real>& seat : seats_) {
      largest = larger(seat.regrets().*kind, largest);
    }
    return largest / weight();
  }

  std::vector<double> averaged(std::span<const Real> totals, std::size_t lane) const {
    std::vector<double> shares;
    shares.reserve(totals.size());
    for (const Real& total : totals) {
      shares.push_back(lane_of(total, lane) / weight());
    }
    return shares;
  }

  std::vector<std::size_t> action_counts_;
  Average average_;
  std::uint64_t rounds_ = 0;
  std::vector<RegretAccount<Real>> seats_;
  std::vector<Real> joint_;
};

}  // namespace hannan
