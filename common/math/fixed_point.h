#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hannan/math/deviation_set.h"

namespace hannan {

/// Finds fixed points of mixtures of deviations, and says how far off each is. For points of d
/// coordinates it holds d^2 numbers, and never allocates after it is made.
///
/// | maps                    | method                             | residual                  |
/// |-------------------------|------------------------------------|---------------------------|
/// | constant                | one application                    | rounding error            |
/// | affine, on a simplex    | the stationary distribution        | rounding error            |
/// | affine, on another set  | Newton's method, exact Jacobian    | rounding error            |
/// | any other               | Newton's method, with fresh starts | whatever it reached       |
///
/// No efficient method is known for the last row, which is PPAD-hard, so a caller must look at the
/// residual. Where Newton's method stalls, the solver averages points with their images, which
/// converges for any map that stretches no distance, and tries again from there and from a few
/// random points.
class FixedPointSolver {
 public:
  explicit FixedPointSolver(DeviationSet deviations);

  const DeviationSet& deviations() const { return deviations_; }

  /// Moves `point`, a guess within the set, towards a fixed point of the mixture with these
  /// `weights`. Returns the residual there: the length of phi(x) - x. A residual within
  /// `tolerance` is not worth a fresh start.
  double solve(std::span<const double> weights, std::span<double> point, double tolerance);

  /// Returns the residual at `point`.
  double residual(std::span<const double> weights, std::span<const double> point);

 private:
  void move_towards_image(std::span<const double> weights, double share, std::span<double> point);
  double start_afresh(std::span<const double> weights, std::span<double> best, double tolerance);
  void solve_on_simplex(std::span<const double> weights, std::span<double> point);
  void solve_by_newton(std::span<const double> weights, std::span<double> best);
  void set_newton_step(std::span<const double> weights, double length);
  void probe(std::span<const double> weights, std::size_t coordinate, double reach);
  double try_step(std::span<const double> weights, double share);

  DeviationSet deviations_;
  MapKind kind_;
  std::vector<double> matrix_;
  std::vector<double> move_;  // phi(x) - x, at the point whose residual was last taken.
  std::vector<double> here_;
  std::vector<double> trial_;
  std::vector<double> step_;
  std::vector<double> column_;
  std::vector<double> fresh_;
  Random<> random_{Seed::from_number(0)};
};

}  // namespace hannan
