#include "hannan/learn/phi_learner.h"

#include <algorithm>
#include <limits>

namespace hannan {

PhiLearner::PhiLearner(const std::vector<double>& first, const DeviationSet& deviations,
                       const MinimizerMaker<double>& make_inner, double spread, double slack)
    : Minimizer(first),
      solver_(deviations),
      inner_(make_inner(uniform_distribution(deviations.size()), 1)),
      gains_(deviations.size()),
      spread_(spread),
      slack_(slack),
      residual_(solver_.residual(inner_->point(), point())) {}

void PhiLearner::observe(std::span<const double> gradient) {
  total_residual_ += residual_;
  solver_.deviations().set_gains(point(), gradient, gains_);
  const auto best = maximum<double>(gains_);
  const double scale = reciprocal_or_zero(spread_);
  for (double& gain : gains_) {
    gain = 1 - (best - gain) * scale;
  }
  inner_->observe(gains_);

  // The paper's 1 / sqrt(t) would let the residuals outweigh the inner regret. These sum to a
  // logarithm.
  const double tolerance = slack_ * solver_.deviations().domain().diameter() / ++round_;
  residual_ = solver_.solve(inner_->point(), next_point(), tolerance);
}

LearnedFixedPoint learn_fixed_point(Minimizer<double>& learner, const DeviationSet& deviations,
                                    std::span<const double> weights, double epsilon,
                                    std::uint64_t most_rounds) {
  LearnedFixedPoint best = {.point = {}, .residual = std::numeric_limits<double>::infinity()};
  std::vector<double> move(learner.point().size());
  while (best.rounds++ < most_rounds) {
    deviations.set_move(weights, learner.point(), move);
    const double residual = norm(move);
    if (residual < best.residual) {
      best.point.assign(learner.point().begin(), learner.point().end());
      best.residual = residual;
    }
    if (residual <= epsilon || best.rounds == most_rounds) {
      break;
    }
    std::ranges::transform(move, move.begin(), [&](double part) { return part / residual; });
    learner.observe(move);
  }
  return best;
}

}  // namespace hannan
