#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

#include "hannan/analysis/summary.h"
#include "hannan/game/profile.h"
#include "hannan/math/aligned.h"
#include "hannan/math/vector.h"

namespace hannan {

/// One seat's regrets, from a square table whose entry (a, b) is what playing b would have gained
/// wherever a was played. It sums differences, so a large constant in the payoffs costs no
/// precision. Of m actions, each gets its row of m numbers when it is first played; `record` costs
/// O(m), and `regrets` O(m) for each row.
template <class Real>
class RegretAccount {
 public:
  explicit RegretAccount(std::size_t actions)
      : plays_(actions), earnings_(actions), gains_(actions) {}

  /// Notes that `action` was played with `weight`, when each action paid as in `payoffs`. Those are
  /// `double`s if they are the same in every lane.
  template <class Payoff = Real>
  void record(Action action, Real weight, std::span<const std::type_identity_t<Payoff>> payoffs) {
    const Payoff paid = payoffs[action];
    if (gains_[action].empty()) {
      gains_[action].resize(payoffs.size());
    }
    const std::span<Real> row = gains_[action];
    for_each_below(payoffs.size(),
                   [=](std::size_t other) { row[other] += weight * (payoffs[other] - paid); });
    plays_[action] += weight;
    earnings_[action] += weight * paid;
  }

  Regrets<Real> regrets() const {
    Regrets<Real> regrets;
    Aligned<Real> totals(plays_.size());
    const std::span<Real> by_substitute = totals;
    for (const std::span<const Real> row : gains_) {
      const Real best = maximum_of<Real>(row.size(), [=](std::size_t other) {
        by_substitute[other] += row[other];
        return row[other];
      });
      regrets.internal = larger(best, regrets.internal);
      regrets.swap += best;
    }
    regrets.external = maximum<Real>(by_substitute);
    return regrets;
  }

  /// What each action would have gained in place of `played`, which has been recorded.
  std::span<const Real> gains(Action played) const { return gains_[played]; }

  /// The weighted total of the payoffs.
  Real payoff() const { return sum<Real>(earnings_); }

  /// The weight that each action has had.
  std::span<const Real> plays() const { return plays_; }

 private:
  std::vector<Real> plays_;
  std::vector<Real>
      earnings_;  // By action, so that the order of different actions' records is free.
  std::vector<Aligned<Real>> gains_;
};

}  // namespace hannan
