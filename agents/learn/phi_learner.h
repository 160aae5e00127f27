#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/fixed_point.h"

// Hazan and Kale's Theorem 4, in both directions.

namespace hannan {

/// Lemma 6: fixed points give a learner with no regret against a deviation set or its mixtures.
///
/// An inner learner weighs the maps, and a fixed point x of their mixture is played. The inner
/// learner is then told each map's gain on the payoff's tangent at x, which by concavity is at
/// least its true gain. So for gradients no longer than G,
///
///     regret <= `spread` * (the inner learner's regret) + G * `total_residual()`.
///
/// That holds however well the fixed points are found. The first point is given, not solved for,
/// and its residual counts too.
class PhiLearner final : public Minimizer<double> {
 public:
  /// In no round may two maps' gains differ by more than `spread`; G times the set's diameter will
  /// always do. The inner learner gets them scaled by it to [0, 1]. In round t, a residual over
  /// `slack` / t of the diameter makes the solver start afresh.
  PhiLearner(const std::vector<double>& first, const DeviationSet& deviations,
             const MinimizerMaker<double>& make_inner, double spread, double slack = 1e-3);

  void observe(std::span<const double> gradient) override;

  /// The sum of the lengths of phi(x) - x over the points played so far.
  double total_residual() const { return total_residual_; }

 private:
  FixedPointSolver solver_;
  std::unique_ptr<Minimizer<double>> inner_;
  std::vector<double> gains_;
  double spread_;
  double slack_;
  double round_ = 1;
  double residual_;  // Of the point to play now.
  double total_residual_ = 0;
};

struct LearnedFixedPoint {
  std::vector<double> point;
  double residual = 0;  ///< The length of phi(x) - x.
  std::uint64_t rounds = 0;
};

/// Lemma 5: a learner with no regret against `deviations` finds a fixed point of any mixture phi of
/// them. Each point x that it plays is paid along phi(x) - x, at slope 1, so its regret grows by
/// the residual. Regret of C sqrt(T) allows that for only (C / `epsilon`)^2 rounds.
///
/// Returns the first point within `epsilon` or, after `most_rounds`, the best that was played.
LearnedFixedPoint learn_fixed_point(Minimizer<double>& learner, const DeviationSet& deviations,
                                    std::span<const double> weights, double epsilon,
                                    std::uint64_t most_rounds);

}  // namespace hannan
