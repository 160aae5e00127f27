#pragma once

#include <cstdint>

#include "hannan/match/rules.h"
#include "hannan/math/vector.h"

namespace hannan {

/// Decides when an average of the play has come within epsilon of equilibrium.
///
/// Under sampled play a gap can be small by luck, so it counts only from round 100, and must hold
/// again at twice the round at which it was first seen.
template <class Real>
class GapWatch {
 public:
  static constexpr double kFirstSampledRound = 100;

  /// No seat's regret may change by more than `largest_gain` in a round of weight 1.
  GapWatch(const Target& target, bool sampled, double largest_gain)
      : target_(target), sampled_(sampled), largest_gain_(largest_gain) {}

  /// Whether the target is met at this round. `measure_gap` is costly, and is called only in the
  /// rounds in which the answer could be yes.
  template <class Measure>
  Mask<Real> met(std::uint64_t round, Measure measure_gap) {
    const auto t = broadcast<Real>(static_cast<double>(round));
    const double weight = total_weight(target_.average, round);
    const Mask<Real> confirming = confirm_at_ == t;
    const Mask<Real> searching =
        confirm_at_ < t && earliest_weight_ <= weight && t >= (sampled_ ? kFirstSampledRound : 0.0);
    if (!any(confirming || searching)) {
      return Mask<Real>{};
    }

    const Real excess = measure_gap() - target_.epsilon;
    const Mask<Real> small = excess <= 0.0;
    // Each further unit of weight closes at most `largest_gain + epsilon` of the excess regret.
    // The factor leaves room for rounding.
    const double closing_rate = larger(largest_gain_ + target_.epsilon, kNegligible);
    earliest_weight_ = weight + 0.99 * weight * excess / closing_rate;
    if (!sampled_) {
      return small;
    }
    confirm_at_ = searching && small ? 2.0 * t : confirm_at_;
    return confirming && small;
  }

 private:
  Target target_;
  bool sampled_;
  double largest_gain_;
  Real earliest_weight_{};
  Real confirm_at_{};
};

}  // namespace hannan
