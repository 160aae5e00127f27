#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "hannan/policy/learner.h"

namespace hannan {

/// Plays a concave game by a minimizer, which it tells the gradient at each point played.
class ConcaveLearner final : public Agent {
 public:
  explicit ConcaveLearner(std::unique_ptr<Minimizer<double>> minimizer)
      : minimizer_(std::move(minimizer)) {}

  Move act() override { return {.point = minimizer_->point()}; }

  void observe(const View& view) override {
    // The gradient at the referee's point says nothing of the learner's.
    if (!view.substituted) {
      minimizer_->observe(view.gradient);
    }
  }

 private:
  std::unique_ptr<Minimizer<double>> minimizer_;
};

/// What a learner on a convex set knows of its task.
struct ConvexTask {
  ConvexSet set;
  double spread = 0;        ///< No two points differ by more than this on a payoff's tangent.
  double payoff_width = 0;  ///< Nor by more than this in payoff.
};

using ConvexMinimizerMaker = std::function<std::unique_ptr<Minimizer<double>>(
    const std::vector<double>& first, const ConvexTask&)>;

/// An agent for either kind of game, which begins at a point drawn from its seed. A finite game is
/// a concave one on the simplex, with linear payoffs.
inline std::unique_ptr<Agent> make_convex_learner(const Seat& seat,
                                                  const ConvexMinimizerMaker& make) {
  if (seat.concave) {
    const auto& [set, gradient_bound] = *seat.concave;
    Random random(seat.seed);
    const ConvexTask task = {set, gradient_bound * diameter(set), seat.range.width()};
    return std::make_unique<ConcaveLearner>(make(random_point(set, random), task));
  }
  const ConvexTask task = {Simplex{seat.actions()}, 1, 1};
  return std::make_unique<Learner<double>>(
      seat, std::span(&seat.seed, 1),
      [&](const std::vector<double>& first, std::size_t /*copies*/) { return make(first, task); });
}

}  // namespace hannan
