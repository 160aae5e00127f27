#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "hannan/analysis/outcome.h"
#include "hannan/analysis/regret_account.h"
#include "hannan/analysis/summary.h"
#include "hannan/game/finite_game.h"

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
///
/// Regrets are linear in that distribution. So where it is kept, a round need only add to it, and
/// the regrets are worked out from it and the game when someone asks.
template <class Real>
class Accounts {
 public:
  /// The game must outlast the accounts. Those that are `watched` will be asked for a gap every few
  /// rounds, and so keep their regrets up to date.
  Accounts(const FiniteGame& game, Average average, bool watched)
      : game_(game),
        average_(average),
        joint_(count_profiles(game.action_counts(), kMaxJointProfiles).value_or(0)) {
    if (watched || joint_.empty()) {
      running_ = blank_seats();
    }
  }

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
    for_each_seat([&](const RegretAccount<Real>& seat) {
      const Regrets<Real> totals = seat.regrets();
      const Regrets<> regrets = {.external = lane_of(totals.external, lane),
                                 .internal = lane_of(totals.internal, lane),
                                 .swap = lane_of(totals.swap, lane)};
      summary.cce_gap = larger(regrets.external / weight(), summary.cce_gap);
      summary.ce_gap = larger(regrets.swap / weight(), summary.ce_gap);
      summary.seats.push_back({.average_payoff = lane_of(seat.payoff(), lane) / weight(),
                               .regrets = regrets,
                               .average_strategy = averaged(seat.plays(), lane)});
    });
    summary.joint = averaged(joint_, lane);
    return summary;
  }

 private:
  using Seats = std::vector<RegretAccount<Real>>;

  double weight() const { return larger(1.0, total_weight(average_, rounds_)); }

  Seats blank_seats() const {
    return Seats(game_.action_counts().begin(), game_.action_counts().end());
  }

  Seats seats_from_joint() const {
    Seats seats = blank_seats();
    std::vector<Action> profile(game_.seats());
    Ragged<double> payoffs(game_.action_counts());
    for (const Real mass : joint_) {
      if (any(mass > 0.0)) {
        game_.pure_payoffs(profile, payoffs);
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
          seats[seat].template record<double>(profile[seat], mass, payoffs[seat]);
        }
      }
      next_profile(game_.action_counts(), profile);
    }
    return seats;
  }

  template <class Visit>
  void for_each_seat(Visit visit) const {
    if (running_.empty()) {
      std::ranges::for_each(seats_from_joint(), visit);
    } else {
      std::ranges::for_each(running_, visit);
    }
  }

  void record_pure(const Outcome<Real>& outcome, double weight) {
    const std::span<const Word<Real>> actions = outcome.moves.actions;
    for (std::size_t seat = 0; seat < running_.size(); ++seat) {
      for_each_index<Real>(actions[seat], [&](Action action, Real share) {
        running_[seat].record(action, share * weight, outcome.gradients[seat]);
      });
    }
    if (!joint_.empty()) {
      for_each_index<Real>(profile_index(game_.action_counts(), actions),
                           [&](std::size_t index, Real share) { joint_[index] += share * weight; });
    }
  }

  void record_mixed(const Outcome<Real>& outcome, double weight) {
    for (std::size_t seat = 0; seat < running_.size(); ++seat) {
      const std::span<const Real> strategy = outcome.moves.points[seat];
      for (Action action = 0; action < strategy.size(); ++action) {
        if (any(strategy[action] > 0.0)) {
          running_[seat].record(action, strategy[action] * weight, outcome.gradients[seat]);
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
    for_each_seat([&](const auto& seat) { largest = larger(seat.regrets().*kind, largest); });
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

  const FiniteGame& game_;
  Average average_;
  std::uint64_t rounds_ = 0;
  std::vector<Real> joint_;
  Seats running_;  // Empty if the regrets are left to be worked out from `joint_`.
};

}  // namespace hannan
