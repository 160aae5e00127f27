#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "hannan/math/aligned.h"

namespace hannan {

/// An online learner: it offers a point, is told the utilities, and offers the next point. Its
/// memory does not grow with the rounds.
///
/// Unless a learner says otherwise, its points are distributions over m actions and each utility
/// lies in [0, 1]. Regret bounds are for T rounds of any utilities, even ones chosen against it.
template <class Real>
class Minimizer {
 public:
  Minimizer(const Minimizer&) = delete;
  Minimizer& operator=(const Minimizer&) = delete;
  virtual ~Minimizer() = default;

  /// The point to play now. It changes only in `observe`.
  std::span<const Real> point() const { return point_; }

  /// Takes the utility of each action or, over a convex set, the gradient at `point()`.
  virtual void observe(std::span<const Real> utilities) = 0;

 protected:
  explicit Minimizer(const std::vector<Real>& first) : point_(first.begin(), first.end()) {}

  std::span<Real> next_point() { return point_; }

 private:
  Aligned<Real> point_;
};

/// Makes a minimizer that begins at `first`. A reduction that shares each round's utilities among
/// several `copies` says how many, so that they can take larger steps; a lone learner has 1.
template <class Real>
using MinimizerMaker = std::function<std::unique_ptr<Minimizer<Real>>(
    const std::vector<Real>& first, std::size_t copies)>;

}  // namespace hannan
