#pragma once

#include "hannan/cli/experiment.h"

namespace hannan::cli {

/// The largest such regret of any seat per round, and not below 0.
inline double phi_gap(const Summary& summary, double PhiRegret::* kind) {
  double largest = 0;
  for (const PhiRegret& seat : summary.phi) {
    largest = larger(seat.*kind, largest);
  }
  return largest / static_cast<double>(summary.rounds);
}

/// Who played, what they earned and regret, what they played, and what equilibrium that is.
void print_result_text(const Result& result);

/// The same for programs. docs/running.md lists the fields.
void print_result_json(const Result& result);

}  // namespace hannan::cli
