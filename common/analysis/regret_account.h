#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

#include "hannan/analysis/summary.h"
#include "hannan/game/profile.h"
#include "hannan/math/vector.h"

namespace hannan {

/// One seat's regrets, from a square table whose entry (a, b) is what playing b would have gained
/// wherever a was played. It sums differences, so a large constant in the payoffs costs no
/// precision. For m actions it holds m^2 numbers; `record` costs O(m) and `regrets` O(m^2).
template <class Real>
class RegretAccount {
 public:
  explicit RegretAccount(std::size_t actions) : plays_(actions), gains_(actions * actions) {}

  /// Notes that `action` was played with `weight`, when each action paid as in `payoffs`. Those are
  /// `double`s if they are the same in every lane.
  template <class Payoff = Real>
  void record(Action action, Real weight, std::span<const std::type_identity_t<Payoff>> payoffs) {
    const Payoff paid = payoffs[action];
    const std::span<Real> row = std::span(gains_).subspan(action * payoffs.size());
    for_each_below(payoffs.size(),
                   [=](std::size_t other) { row[other] += weight * (payoffs[other] - paid); });
    plays_[action] += weight;
    payoff_ += weight * paid;
  }

  Regrets<Real> regrets() const {
    const std::size_t actions = plays_.size();
    Regrets<Real> regrets;
    std::vector<Real> by_substitute(actions);
    for (Action action = 0; action < actions; ++action) {
      const Real best = maximum(gains(action));
      regrets.internal = larger(best, regrets.internal);
      regrets.swap += best;
      add_scaled<Real>(by_substitute, broadcast<Real>(1.0), gains(action));
    }
    regrets.external = maximum<Real>(by_substitute);
    return regrets;
  }

  /// What each action would have gained in place of `played`.
  std::span<const Real> gains(Action played) const {
    return std::span(gains_).subspan(played * plays_.size(), plays_.size());
  }

  /// The weighted total of the payoffs.
  Real payoff() const { return payoff_; }

  /// The weight that each action has had.
  std::span<const Real> plays() const { return plays_; }

 private:
  Real payoff_{};
  std::vector<Real> plays_;
  std::vector<Real> gains_;
};

}  // namespace hannan
