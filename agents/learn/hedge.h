#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/vector.h"

namespace hannan {

/// Hedge: each action's probability is in proportion to exp(step * its total utility).
///
/// With no fixed step it needs no horizon. The step for round t is then 2 sqrt(copies ln m / t),
/// and external regret is at most sqrt(T ln m), plus 1 for a first point that is not uniform. A
/// round costs O(m).
template <class Real>
class Hedge final : public Minimizer<Real> {
 public:
  explicit Hedge(std::vector<Real> first, std::size_t copies = 1,
                 std::optional<double> fixed_step = std::nullopt)
      : Minimizer<Real>(std::move(first)),
        totals_(this->point().size()),
        fixed_step_(fixed_step),
        step_squared_(4 * static_cast<double>(copies) * std::log(totals_.size())) {}

  void observe(std::span<const Real> utilities) override {
    add_scaled<Real>(totals_, broadcast<Real>(1.0), utilities);
    ++round_;
    // A shrinking step must multiply the whole total, not just the latest utilities.
    const double step = fixed_step_ ? *fixed_step_ : std::sqrt(step_squared_ / round_);
    set_softmax<Real>(this->next_point(), step, totals_);
  }

 private:
  std::vector<Real> totals_;
  std::optional<double> fixed_step_;
  double step_squared_;
  double round_ = 1;
};

}  // namespace hannan
