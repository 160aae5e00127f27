#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hannan/analysis/backlog.h"
#include "hannan/analysis/joint_play.h"
#include "hannan/analysis/outcome.h"
#include "hannan/analysis/regret_account.h"
#include "hannan/analysis/summary.h"
#include "hannan/game/finite_game.h"

namespace hannan {

/// The most that any seat could have gained in this round by changing its own action.
template <class Real>
Real nash_gap(const Outcome<Real>& outcome) {
  Real gap{};
  for (std::size_t seat = 0; seat < outcome.payoffs.size(); ++seat) {
    gap = larger(gap, maximum(outcome.gradients[seat]) - outcome.payoffs[seat]);
  }
  return gap;
}

/// The referee's accounts for a finite game, under both ways of averaging rounds.
///
/// They measure the distribution that picks a round by its weight and then plays that round's
/// moves. Its distance from (coarse) correlated equilibrium is exactly the largest swap (external)
/// regret per unit of weight: Claim 10.1 of Mansour, Theorem 2 of Hazan and Kale. Memory is bounded
/// whatever the number of rounds.
///
/// Regrets are linear in that distribution. So where it is kept, a round need only add to it, and
/// the regrets are worked out from it and the game when someone asks.
template <class Real>
class Accounts {
 public:
  /// The game must outlast the accounts. An average that is `watched` will be asked for a gap every
  /// few rounds, and so has its regrets kept up to date.
  Accounts(const FiniteGame& game, std::optional<Average> watched);

  /// Takes the rounds in order.
  void record(const Outcome<Real>& outcome) {
    rounds_ = outcome.round;
    joint_.record(rounds_, outcome.moves);
    if (!running_.empty()) {
      record_regrets(outcome);
    }
  }

  /// The largest regret of a kind per unit of weight, and not below 0.
  Real gap(Average average, Real Regrets<Real>::* kind) const;

  PerLane<Real, AverageSummary> summaries(Average average) const;

 private:
  using Seats = std::vector<RegretAccount<Real>>;

  struct Running {
    Average average;
    Seats seats;
  };

  double weight(Average average) const { return larger(1.0, total_weight(average, rounds_)); }

  void record_regrets(const Outcome<Real>& outcome);
  void enter(std::size_t seat, std::uint64_t round, Action action, Real share,
             std::span<const Real> payoffs) const;
  void clear_backlog(std::size_t seat) const;
  Seats blank_seats() const;
  Seats seats_from_joint(Average average) const;

  template <class Visit>
  void for_each_seat(Average average, Visit visit) const;

  const FiniteGame& game_;
  std::uint64_t rounds_ = 0;
  JointPlay<Real> joint_;
  // An average that is not running is worked out from `joint_`. Whoever asks for one that is
  // running first has the backlogs cleared into it; only a large game has any.
  mutable std::vector<Running> running_;
  mutable std::vector<Backlog<Real>> backlogs_;
};

}  // namespace hannan
