#pragma once

#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/convex_set.h"

namespace hannan {

/// Zinkevich's projected gradient ascent, on a convex set of diameter D.
///
/// The step is D / sqrt(2S), where S sums the squared lengths of the gradients so far, so it needs
/// no horizon and no units. External regret is at most D sqrt(2S). A round costs a projection.
class GradientAscent final : public Minimizer<double> {
 public:
  GradientAscent(const std::vector<double>& first, ConvexSet set)
      : Minimizer(first), set_(std::move(set)), diameter_(diameter(set_)) {}

  void observe(std::span<const double> gradient) override {
    // What the coordinates share points out of a simplex, and would only shorten the steps.
    const double shared = std::holds_alternative<Simplex>(set_)
                              ? sum(gradient) / static_cast<double>(gradient.size())
                              : 0;
    const auto slope = [&](std::size_t i) { return gradient[i] - shared; };
    squares_ += sum_of<double>(gradient.size(), [&](std::size_t i) { return slope(i) * slope(i); });
    const double step = diameter_ * reciprocal_or_zero(std::sqrt(2 * squares_));
    for (std::size_t i = 0; i < gradient.size(); ++i) {
      next_point()[i] += step * slope(i);
    }
    project(set_, next_point());
  }

 private:
  ConvexSet set_;
  double diameter_;
  double squares_ = 0;
};

}  // namespace hannan
