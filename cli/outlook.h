#pragma once

#include <optional>
#include <string>

#include "hannan/cli/experiment.h"

namespace hannan::cli {

/// What a reader must know if a match that sought a Nash equilibrium has not come to rest at one:
/// that it never can, or how many rounds it would need. Its averages may well look like an
/// equilibrium, as these dynamics play at random until they settle. In a concave game that
/// missed its target, it names the bound that the target used.
std::optional<std::string> outlook(const Result& result);

}  // namespace hannan::cli
