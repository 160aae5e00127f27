#include "hannan/math/fixed_point.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "hannan/math/linear_system.h"
#include "hannan/math/stationary.h"

namespace hannan {
namespace {

/// A residual this small, as a share of the diameter, is rounding error.
constexpr double kSolved = 1e-14;
constexpr int kMaxNewtonSteps = 40;
constexpr int kMaxSetbacks = 3;
constexpr int kFreshStarts = 6;
constexpr int kAveragingSteps = 200;
constexpr int kMaxHalvings = 12;

}  // namespace

FixedPointSolver::FixedPointSolver(DeviationSet deviations)
    : deviations_(std::move(deviations)),
      kind_(deviations_.kind()),
      move_(deviations_.domain().dimension()),
      here_(move_),
      trial_(move_),
      step_(move_),
      column_(move_),
      fresh_(move_) {
  if (kind_ != MapKind::kConstant) {
    matrix_.resize(move_.size() * move_.size());
  }
}

double FixedPointSolver::solve(std::span<const double> weights, std::span<double> point,
                               double tolerance) {
  if (kind_ == MapKind::kConstant) {
    move_towards_image(weights, 1, point);
  } else if (kind_ == MapKind::kAffine && deviations_.domain().is_simplex()) {
    solve_on_simplex(weights, point);
  } else {
    solve_by_newton(weights, point);
    return start_afresh(weights, point, tolerance);
  }
  return residual(weights, point);
}

double FixedPointSolver::residual(std::span<const double> weights, std::span<const double> point) {
  deviations_.set_move(weights, point, move_);
  return norm(move_);
}

void FixedPointSolver::move_towards_image(std::span<const double> weights, double share,
                                          std::span<double> point) {
  deviations_.set_move(weights, point, move_);
  add_scaled<double>(point, share, move_);
  deviations_.domain().project(point);
}

double FixedPointSolver::start_afresh(std::span<const double> weights, std::span<double> best,
                                      double tolerance) {
  double least = residual(weights, best);
  std::ranges::copy(best, fresh_.begin());
  for (int start = 0; start < kFreshStarts && least > tolerance; ++start) {
    // Averaging is drawn to stable fixed points only, so every other start goes without it.
    for (int step = 0; start % 2 == 0 && step < kAveragingSteps; ++step) {
      move_towards_image(weights, 1 / std::sqrt(step + 4), fresh_);
    }
    solve_by_newton(weights, fresh_);
    if (const double reached = residual(weights, fresh_); reached < least) {
      least = reached;
      std::ranges::copy(fresh_, best.begin());
    }
    deviations_.domain().fill_random(random_, fresh_);
  }
  return least;
}

// The mixture is a Markov chain whose rows are the images of the vertices. Their moves differ from
// those only on the diagonal, which the solver does not read.
void FixedPointSolver::solve_on_simplex(std::span<const double> weights, std::span<double> point) {
  const std::size_t size = point.size();
  std::ranges::fill(point, 0.0);
  for (std::size_t vertex = 0; vertex < size; ++vertex) {
    point[vertex] = 1;
    deviations_.set_move(weights, point, std::span(matrix_).subspan(vertex * size, size));
    point[vertex] = 0;
  }
  solve_stationary<double>(matrix_, point);
}

void FixedPointSolver::solve_by_newton(std::span<const double> weights, std::span<double> best) {
  const double solved = kSolved * deviations_.domain().diameter();
  std::ranges::copy(best, here_.begin());
  double length = residual(weights, here_);
  double least = length;
  int setbacks = 0;
  for (int step = 0; step < kMaxNewtonSteps && setbacks < kMaxSetbacks && least > solved; ++step) {
    set_newton_step(weights, length);
    double reached = try_step(weights, 1);
    for (int halvings = 1; reached >= length && halvings <= kMaxHalvings; ++halvings) {
      reached = try_step(weights, std::ldexp(1.0, -halvings));
    }
    if (reached >= length) {
      // The residual has a hollow here that is no fixed point, and only a long step leaves it.
      reached = try_step(weights, 1);
      ++setbacks;
    }
    std::swap(here_, trial_);
    length = reached;
    if (length < least) {
      least = length;
      std::ranges::copy(here_, best.begin());
    }
  }
}

// Solves (damping I - J) step = move, where J is the Jacobian of the move. The damping shrinks with
// the residual, which keeps convergence quadratic. For an affine map it makes the step lead to the
// fixed point of a contraction of the set, so the step exists and stays inside even when there are
// many fixed points.
void FixedPointSolver::set_newton_step(std::span<const double> weights, double length) {
  const std::size_t size = here_.size();
  const double diameter = deviations_.domain().diameter();
  // A short difference must not reach across the kink on which a fixed point may lie.
  const double reach = kind_ == MapKind::kAffine
                           ? diameter
                           : std::clamp(length / 1000, 1e-12 * diameter, 1e-7 * diameter);
  for (std::size_t column = 0; column < size; ++column) {
    probe(weights, column, reach);
    for (std::size_t row = 0; row < size; ++row) {
      matrix_[row * size + column] = -column_[row];
    }
    matrix_[column * size + column] += 0.1 * length / diameter;
  }
  step_ = move_;
  if (!solve_linear(matrix_, step_)) {
    step_ = move_;
  }
}

// Sets `column_` to the slope along one coordinate of phi(P(x)) - x, where P projects onto the set.
// That has the same zeros as the move, and is defined everywhere. An affine map needs no P.
void FixedPointSolver::probe(std::span<const double> weights, std::size_t coordinate,
                             double reach) {
  for (const double offset : {reach, -reach}) {
    trial_ = here_;
    trial_[coordinate] += offset;
    if (kind_ != MapKind::kAffine) {
      deviations_.domain().project(trial_);
    }
    // At a wall that is in the way, the slope that matters is the one behind.
    if (offset < 0 || distance(trial_, here_) > reach / 4) {
      deviations_.set_move(weights, trial_, column_);
      for (std::size_t i = 0; i < column_.size(); ++i) {
        column_[i] = ((column_[i] - move_[i]) + (trial_[i] - here_[i])) / offset;
      }
      column_[coordinate] -= 1;
      return;
    }
  }
}

double FixedPointSolver::try_step(std::span<const double> weights, double share) {
  trial_ = here_;
  add_scaled<double>(trial_, share, step_);
  deviations_.domain().project(trial_);
  return residual(weights, trial_);
}

}  // namespace hannan
