#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hannan/math/ragged.h"
#include "hannan/math/real.h"

namespace hannan {

/// One move by every seat. Exactly one of the two members has entries.
template <class Real>
struct Moves {
  std::vector<Word<Real>> actions;  ///< Under pure play.
  Ragged<Real> points;              ///< Mixed strategies, or the points of a concave game.

  bool pure() const { return !actions.empty(); }

  /// Swaps with moves of the same game and kind.
  void trade(Moves& other) {
    if (pure()) {
      actions.swap(other.actions);
    } else {
      points.trade(other.points);
    }
  }
};

/// Everything about one round. Only the referee holds it; a seat gets a view.
template <class Real>
struct Outcome {
  std::uint64_t round = 0;  ///< From 1; 0 before any play.
  Moves<Real> moves;
  std::vector<Real> payoffs;

  /// The gradient of each seat's payoff in its own move. In a finite game that is what each of its
  /// actions would have paid.
  Ragged<Real> gradients;

  Ragged<Real> conditions;  ///< In a concave game: all that each payoff hung on but the own point.
};

}  // namespace hannan
