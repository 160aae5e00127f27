#pragma once

#include <cstddef>
#include <span>

#include "hannan/math/real.h"
#include "hannan/math/vector.h"

namespace hannan {

/// Sets `stationary` to a distribution p with pQ = p, for a square stochastic matrix Q given row by
/// row in `chain`, which is overwritten. Q may be reducible, and then p is one of its solutions.
///
/// This is the elimination of Grassmann, Taksar and Heyman. It never subtracts and never reads the
/// diagonal, so the residual stays near the rounding error however small the entries are. It takes
/// m^3 / 3 multiplications for m states, and fewer when Q is sparse.
template <class Real>
void solve_stationary(std::span<Real> chain, std::span<Real> stationary) {
  const std::size_t size = stationary.size();
  const auto row = [&](std::size_t state) { return chain.subspan(state * size, size); };

  // Remove states from the last down, sending what entered each to wherever it leaves for. The
  // unused diagonal keeps each state's chance of leaving for a lower one.
  for (std::size_t state = size - 1; state > 0; --state) {
    const std::span<const Real> exits = row(state).first(state);
    const Real outflow = sum(exits);
    const Real scale = reciprocal_or_zero(outflow);
    row(state)[state] = outflow > kNegligible ? outflow : Real{};
    for (std::size_t from = 0; from < state; ++from) {
      const Real entering = row(from)[state];
      if (any(entering > 0.0)) {
        add_scaled(row(from).first(state), entering * scale, exits);
      }
    }
  }

  // Put them back one at a time, balancing the flows in and out. A state with no way out takes
  // all the mass if anything enters it, and none otherwise.
  stationary[0] = broadcast<Real>(1.0);
  for (std::size_t state = 1; state < size; ++state) {
    const Real outflow = row(state)[state];
    const Real inflow =
        sum_of<Real>(state, [&](std::size_t from) { return stationary[from] * row(from)[state]; });
    const Real scale = reciprocal_or_zero(inflow + outflow);
    const Real kept = scale > 0.0 ? outflow * scale : broadcast<Real>(1.0);
    for (Real& earlier : stationary.first(state)) {
      earlier *= kept;
    }
    stationary[state] = inflow * scale;
  }
}

}  // namespace hannan
