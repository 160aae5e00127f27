#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "hannan/learn/bandit.h"
#include "hannan/match/agent.h"
#include "hannan/math/random.h"

namespace hannan {

/// Plays a finite game from its own realised payoff alone. It starts uniform, as its first draw is
/// enough to move it off an equilibrium.
template <class Real>
class BanditLearner final : public BasicAgent<Real> {
 public:
  /// `seeds` has the seat's seed for each lane.
  BanditLearner(const Seat& seat, std::span<const Seed> seeds, const BanditRule<Real>& rule)
      : random_(seeds),
        minimizer_(rule.make(uniform_distribution<Real>(seat.actions()), 1)),
        exploration_(rule.exploration(seat.actions(), 1)),
        scale_(seat.range),
        estimates_(seat.actions()) {}

  BasicMove<Real> act() override {
    drawn_ = random_.sample(minimizer_->point());
    has_drawn_ = true;
    return {.action = drawn_};
  }

  void observe(const BasicView<Real>& view) override {
    if (!std::exchange(has_drawn_, false) || view.substituted) {
      return;
    }
    ++round_;
    const Real chance = pick(minimizer_->point(), drawn_) + exploration_.at(round_);
    const Real estimate = (scale_(view.payoff) - 1.0) * reciprocal_or_zero(chance);
    // The estimate is sound only for an action drawn with the probability that it divides by.
    for (Action action = 0; action < estimates_.size(); ++action) {
      estimates_[action] = drawn_ == action && view.action == action ? estimate : Real{};
    }
    minimizer_->observe(estimates_);
  }

 private:
  Random<Real> random_;
  std::unique_ptr<Minimizer<Real>> minimizer_;
  Steps exploration_;
  UnitScale scale_;
  std::vector<Real> estimates_;
  Word<Real> drawn_{};
  bool has_drawn_ = false;
  double round_ = 0;
};

}  // namespace hannan
