#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/vector.h"

namespace hannan {

/// The weights learner of Mansour's section 10.1, whose regret depends on squared losses and not on
/// the number of rounds. A loss is the shortfall from the round's best utility. An action with
/// total loss L and total squared loss S has weight exp(-step L - step^2 S), where the step is
/// sqrt(ln m / (4 ln m + Q)).
///
/// If Q is given, regret against each action with S at most Q is at most
/// 2 sqrt(Q ln m) + 2 ln m + 1. Otherwise Q is the largest S that an action has had while its L was
/// the least, which is at most the best action's L, and external regret is at most
/// 4.3 sqrt(Q ln m) + 4 ln m + 1. docs/theory.md has the proof. A round costs O(m).
template <class Real>
class SecondOrder final : public Minimizer<Real> {
 public:
  explicit SecondOrder(const std::vector<Real>& first,
                       std::optional<double> given_squares = std::nullopt)
      : Minimizer<Real>(first),
        totals_(this->point().size()),
        squares_(totals_.size()),
        scores_(totals_.size()),
        log_actions_(std::log(std::max<std::size_t>(2, totals_.size()))),
        tunes_itself_(!given_squares),
        tuned_for_(broadcast<Real>(given_squares.value_or(0))) {}

  void observe(std::span<const Real> utilities) override {
    const Real best = maximum(utilities);
    for (std::size_t i = 0; i < utilities.size(); ++i) {
      const Real loss = best - utilities[i];
      totals_[i] -= loss;
      squares_[i] += loss * loss;
    }
    if (tunes_itself_) {
      tuned_for_ = larger(tuned_for_, squares_of_leader());
    }

    const Real step = square_root(log_actions_ / (4 * log_actions_ + tuned_for_));
    for (std::size_t i = 0; i < scores_.size(); ++i) {
      scores_[i] = step * (totals_[i] - step * squares_[i]);
    }
    set_softmax<Real>(this->next_point(), 1, scores_);
  }

 private:
  Real squares_of_leader() const {
    const Real lead = maximum<Real>(totals_);
    return maximum_of<Real>(totals_.size(), [&](std::size_t i) {
      const Real squares = squares_[i];
      return totals_[i] < lead ? Real{} : squares;
    });
  }

  std::vector<Real> totals_;  // Minus L.
  std::vector<Real> squares_;
  std::vector<Real> scores_;
  double log_actions_;
  bool tunes_itself_;
  Real tuned_for_;
};

}  // namespace hannan
