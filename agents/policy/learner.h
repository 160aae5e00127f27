#pragma once

#include <memory>
#include <span>

#include "hannan/learn/minimizer.h"
#include "hannan/match/agent.h"
#include "hannan/math/random.h"

namespace hannan {

/// Plays a finite game by a minimizer, which it tells what each action would have paid, scaled to
/// [0, 1] by the own payoff range.
///
/// The first strategy is drawn from the seed. A uniform start is already an equilibrium of several
/// classic games, and would show convergence where there is none.
template <class Real>
class Learner final : public BasicAgent<Real> {
 public:
  /// `seeds` has the seat's seed for each lane.
  Learner(const Seat& seat, std::span<const Seed> seeds, const MinimizerMaker<Real>& make)
      : random_(seeds),
        minimizer_(make(random_.simplex_point(seat.actions()), 1)),
        scale_(seat.range),
        utilities_(seat.actions()),
        samples_(seat.feedback != Feedback::kMixed) {}

  BasicMove<Real> act() override {
    if (samples_) {
      return {.action = random_.sample(minimizer_->point())};
    }
    return {.point = minimizer_->point()};
  }

  void observe(const BasicView<Real>& view) override {
    const std::span<Real> utilities = utilities_;
    unrolled(utilities.size(), [=, payoffs = view.gradient, scale = scale_](std::size_t size) {
      for_each_below(size, [=](std::size_t i) { utilities[i] = scale(payoffs[i]); });
    });
    minimizer_->observe(utilities_);
  }

 private:
  Random<Real> random_;
  std::unique_ptr<Minimizer<Real>> minimizer_;
  UnitScale scale_;
  Aligned<Real> utilities_;
  bool samples_;
};

}  // namespace hannan
