#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hannan/analysis/outcome.h"
#include "hannan/math/random.h"

// Flaws of play, drawn from the match's seed as a round closes. So they do not depend on the order
// in which the moves came, and no agent can foresee them.

namespace hannan {

/// With a given chance, replaces each action by one of the seat's others, drawn uniformly.
template <class Real>
class Tremble {
 public:
  Tremble(double chance, std::span<const Seed> seeds)
      : chance_(chance), random_(derive_each(seeds, "noise")) {}

  [[gnu::noinline]] void shake(std::span<const std::size_t> action_counts,
                               std::span<Word<Real>> actions) {
    for (std::size_t seat = 0; seat < actions.size(); ++seat) {
      const std::size_t count = action_counts[seat];
      const Word<Real> other = (actions[seat] + 1 + random_.below(count - 1)) % count;
      actions[seat] = random_.uniform() < chance_ ? other : actions[seat];
    }
  }

 private:
  double chance_;
  Random<Real> random_;
};

/// What seats see of their payoffs, when each figure has an error of its own. Errors are uniform on
/// [-width, width]: having a bound, they keep what is seen within a range that a learner is told.
template <class Real>
class PayoffNoise {
 public:
  PayoffNoise(double width, std::span<const Seed> seeds)
      : width_(width), random_(derive_each(seeds, "payoff noise")) {}

  [[gnu::noinline]] void blur(const Outcome<Real>& outcome) {
    seen_.gradients = outcome.gradients;
    for (Real& figure : seen_.gradients.flat()) {
      figure += draw_error();
    }
    seen_.payoffs.resize(outcome.payoffs.size());
    for (std::size_t seat = 0; seat < seen_.payoffs.size(); ++seat) {
      // An action's payoff is one figure, though a view shows it in two places.
      seen_.payoffs[seat] = outcome.moves.pure()
                                ? pick<Real>(seen_.gradients[seat], outcome.moves.actions[seat])
                                : outcome.payoffs[seat] + draw_error();
    }
  }

  /// The payoffs and gradients of the last outcome that was blurred.
  const Outcome<Real>& seen() const { return seen_; }

 private:
  Real draw_error() { return width_ * (2.0 * random_.uniform() - 1.0); }

  double width_;
  Random<Real> random_;
  Outcome<Real> seen_;
};

}  // namespace hannan
