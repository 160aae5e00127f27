#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/vector.h"

namespace hannan {

/// Hedge that expects the last round to repeat, and so counts it twice.
///
/// A round's surprise is half the spread, over actions, of the change in utility since the round
/// before. With V the sum of the squared surprises, the step is sqrt(ln m / (1 + V)): it stays
/// large among players who move slowly, and shrinks against an adversary. External regret is at
/// most 2 sqrt((1 + V) ln m) + 1, with V counted up to round T - 1, so that 1 + V is at most T.
/// With a fixed step it is at most ln m / step + step V / 2 + 1. A round costs O(m).
template <class Real>
class OptimisticHedge final : public Minimizer<Real> {
 public:
  explicit OptimisticHedge(const std::vector<Real>& first,
                           std::optional<double> fixed_step = std::nullopt)
      : Minimizer<Real>(first),
        totals_(this->point().size()),
        last_(totals_.size()),
        scores_(totals_.size()),
        fixed_step_(fixed_step),
        log_actions_(std::log(totals_.size())) {}

  void observe(std::span<const Real> utilities) override {
    const Real step = fixed_step_ ? broadcast<Real>(*fixed_step_) : adapt_step(utilities);
    for (std::size_t i = 0; i < utilities.size(); ++i) {
      totals_[i] += utilities[i];
      last_[i] = utilities[i];
      scores_[i] = step * (totals_[i] + utilities[i]);
    }
    set_softmax<Real>(this->next_point(), 1, scores_);
  }

 private:
  Real adapt_step(std::span<const Real> utilities) {
    const auto rise = [&](std::size_t i) { return utilities[i] - last_[i]; };
    const auto fall = [&](std::size_t i) { return last_[i] - utilities[i]; };
    const Real surprise =
        (maximum_of<Real>(last_.size(), rise) + maximum_of<Real>(last_.size(), fall)) / 2.0;
    variation_ += surprise * surprise;
    return square_root(log_actions_ / (1.0 + variation_));
  }

  std::vector<Real> totals_;
  std::vector<Real> last_;
  std::vector<Real> scores_;
  std::optional<double> fixed_step_;
  double log_actions_;
  Real variation_{};
};

}  // namespace hannan
