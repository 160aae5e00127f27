#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "hannan/analysis/guarantee.h"
#include "hannan/match/round.h"

namespace hannan {

/// An agent's guarantee, as it applies to the regret that the referee measures.
struct SeatBound {
  Guarantee theorem;
  double actions = 0;
  double payoff_width = 0;
  double sampling = 0;  ///< The square of the margin for luck, per round.

  /// The total regret, in the game's units.
  double at(std::uint64_t round) const;
};

/// Nothing if the theorem does not cover the match. Noise and trembles make a learner see or play
/// something other than what it is about, and a bound in expectation says nothing of one match.
///
/// Under sampled play, a deviation's gain differs from its gain over the mixed strategies by a
/// martingale with steps in an interval of length 2. By Azuma and Hoeffding, none of N deviations
/// of n seats is more than sqrt(2 T ln(n N / 0.01)) ahead, 99 times in 100. The bound includes
/// that.
std::optional<SeatBound> seat_bound(const Round<double>& round, std::size_t seat,
                                    const std::optional<Guarantee>& theorem);

}  // namespace hannan
