#pragma once

#include "hannan/analysis/summary.h"
#include "hannan/math/real.h"

namespace hannan {

/// The largest such regret of any seat per round, and not below 0.
inline double phi_gap(const Summary& summary, double PhiRegret::* kind) {
  double largest = 0;
  for (const PhiRegret& seat : summary.phi) {
    largest = larger(seat.*kind, largest);
  }
  return largest / static_cast<double>(summary.rounds);
}

}  // namespace hannan
