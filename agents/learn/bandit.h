#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "hannan/learn/blum_mansour.h"
#include "hannan/learn/hedge.h"
#include "hannan/learn/minimizer.h"
#include "hannan/learn/tsallis.h"

namespace hannan {

/// How to learn from the played action's loss alone: estimate that action's loss as
/// loss / (its probability + exploration) and every other's as 0, and tell a minimizer the
/// negatives.
template <class Real>
struct BanditRule {
  /// Its minimizers must withstand utilities far below 0.
  MinimizerMaker<Real> make;

  /// The exploration in each round, for so many actions and copies of the minimizer.
  std::function<Steps(std::size_t actions, std::size_t copies)> exploration;
};

/// Neu's Exp3-IX: Hedge with step sqrt(ln m / mt), and half that as exploration, which keeps the
/// estimates from straying. The regret of the played actions is at most 4 sqrt(mT ln m) in
/// expectation, and with probability 1 - d at most that plus (sqrt(mT / ln m) + 1) ln(2 / d).
template <class Real>
BanditRule<Real> exp3_ix() {
  static constexpr auto kStep = [](std::size_t actions, std::size_t copies) {
    const auto m = static_cast<double>(actions);
    return std::sqrt(static_cast<double>(copies) * std::log(m) / m);
  };
  return {.make =
              [](const std::vector<Real>& first, std::size_t copies) {
                return std::make_unique<Hedge<Real>>(first, Steps{kStep(first.size(), copies)});
              },
          .exploration = [](std::size_t actions,
                            std::size_t copies) { return Steps{kStep(actions, copies) / 2}; }};
}

/// Zimmert and Seldin's Tsallis-INF, on unbiased estimates. Its expected regret against each fixed
/// action is at most 4 sqrt(mT), and grows like log T where one action is best on average. A single
/// run can stray far from that.
template <class Real>
BanditRule<Real> tsallis_inf() {
  return {.make = [](const std::vector<Real>& first,
                     std::size_t copies) { return std::make_unique<Tsallis<Real>>(first, copies); },
          .exploration = [](std::size_t, std::size_t) { return Steps{0}; }};
}

/// Blum and Mansour's reduction over a bandit learner: one estimate, shared out among the advisers.
/// The base's bound at mT rounds then holds, in the same sense, for swap regret.
template <class Real>
BanditRule<Real> swap_over(const BanditRule<Real>& base) {
  return {.make = swap_over(base.make),
          .exploration = [of_base = base.exploration](std::size_t actions, std::size_t /*copies*/) {
            return of_base(actions, actions);
          }};
}

}  // namespace hannan
