#pragma once

#include "hannan/analysis/phi_gap.h"
#include "hannan/cli/experiment.h"

namespace hannan::cli {

/// Who played, what they earned and regret, what they played, and what equilibrium that is.
void print_result_text(const Result& result);

/// The same for programs. docs/running.md lists the fields.
void print_result_json(const Result& result);

}  // namespace hannan::cli
