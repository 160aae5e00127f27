#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/vector.h"

namespace hannan {

/// A step size for each round: `first` throughout, or `first / sqrt(t)` in round t.
struct Steps {
  double first = 0;
  bool shrinking = true;

  double at(double round) const { return shrinking ? first / std::sqrt(round) : first; }
};

/// Hedge: each action's probability is in proportion to exp(step * its total utility).
///
/// External regret is at most ln m / (the last step) + (the sum of the steps) / 8, plus 1 for a
/// first point that is not uniform. A round costs O(m).
template <class Real>
class Hedge final : public Minimizer<Real> {
 public:
  Hedge(const std::vector<Real>& first, Steps steps)
      : Minimizer<Real>(first), totals_(this->point().size()), steps_(steps) {}

  /// With no fixed step it needs no horizon. The step for round t is then 2 sqrt(copies ln m / t),
  /// and the bound comes to sqrt(T ln m) + 1.
  explicit Hedge(const std::vector<Real>& first, std::size_t copies = 1,
                 std::optional<double> fixed_step = std::nullopt)
      : Hedge(first, Steps{.first = fixed_step.value_or(anytime_step(first.size(), copies)),
                           .shrinking = !fixed_step}) {}

  void observe(std::span<const Real> utilities) override {
    add_scaled<Real>(totals_, broadcast<Real>(1.0), utilities);
    ++round_;
    // A shrinking step must multiply the whole total, not just the latest utilities.
    set_softmax<Real>(this->next_point(), steps_.at(round_), totals_);
  }

 private:
  static double anytime_step(std::size_t actions, std::size_t copies) {
    return 2 * std::sqrt(static_cast<double>(copies) * std::log(actions));
  }

  Aligned<Real> totals_;
  Steps steps_;
  double round_ = 1;
};

}  // namespace hannan
