#pragma once

#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/quadratic_model.h"

namespace hannan {

/// The Online Newton Step of Hazan, Agarwal and Kale, on the simplex of N coordinates.
///
/// It keeps A = delta I + the sum of g g' over the gradients g, and moves by A^-1 g / beta,
/// projected in the norm of A. Let the payoffs be logarithms of concave functions, and let no move
/// gain or lose more than Z on their tangents. If beta <= 2 (Z - ln(1 + Z)) / Z^2, external regret
/// is at most N ln(1 + T Z^2 / delta) / (2 beta) + beta delta. Linear payoffs get no bound.
///
/// A round costs up to N^3 / 6 multiplications, and memory is 2 N^2 numbers.
class OnlineNewton final : public Minimizer<double> {
 public:
  OnlineNewton(const std::vector<double>& first, double beta, double delta)
      : Minimizer(first), beta_(beta), model_(point().size(), beta * delta) {}

  void observe(std::span<const double> gradient) override {
    model_.add_outer(beta_, gradient);
    model_.step(gradient, next_point());
  }

 private:
  double beta_;
  QuadraticModel model_;  // beta A
};

}  // namespace hannan
