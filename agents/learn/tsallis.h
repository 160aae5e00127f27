#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/vector.h"

namespace hannan {

/// Follows the leader, regularised by Tsallis entropy of order 1/2: in round t an action has
/// probability 1 / (offset + sqrt(copies / t) * its lag behind the leader)^2, where the offset
/// makes these sum to 1. A round costs O(m) for each of about three Newton steps.
template <class Real>
class Tsallis final : public Minimizer<Real> {
 public:
  Tsallis(const std::vector<Real>& first, std::size_t copies)
      : Minimizer<Real>(first),
        totals_(this->point().size()),
        roots_(totals_.size()),
        copies_(static_cast<double>(copies)) {}

  void observe(std::span<const Real> utilities) override {
    add_scaled<Real>(totals_, broadcast<Real>(1.0), utilities);
    ++round_;
    const double step = std::sqrt(copies_ / round_);
    const Real lead = maximum<Real>(totals_);
    do {
      for (std::size_t i = 0; i < roots_.size(); ++i) {
        roots_[i] = 1.0 / (offset_ + step * (lead - totals_[i]));
      }
    } while (improve_offset());
    set_proportional(this->next_point(), [&](std::size_t i) { return roots_[i] * roots_[i]; });
  }

 private:
  static constexpr double kTolerance = 1e-9;

  /// Takes a Newton step unless the probabilities already sum to 1, and says whether it did. It
  /// works on 1 / sqrt(their sum), which is concave and nearly straight, so it always converges.
  bool improve_offset() {
    const Real total = dot<Real>(roots_, roots_);
    const Mask<Real> unsettled = larger(total - 1.0, 1.0 - total) > kTolerance;
    if (!any(unsettled)) {
      return false;
    }
    const Real cubes = sum_of<Real>(
        roots_.size(), [&](std::size_t i) { return roots_[i] * roots_[i] * roots_[i]; });
    const Real stepped = offset_ + total * (square_root(total) - 1.0) / cubes;
    // Below 1 the leader alone would have a probability over 1.
    offset_ = unsettled ? larger(stepped, broadcast<Real>(1.0)) : offset_;
    return true;
  }

  std::vector<Real> totals_;
  std::vector<Real> roots_;  // The square roots of the probabilities.
  double copies_;
  double round_ = 1;
  Real offset_ = broadcast<Real>(1.0);
};

}  // namespace hannan
