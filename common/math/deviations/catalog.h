#pragma once

#include <string_view>
#include <vector>

#include "hannan/math/deviation_set.h"
#include "hannan/text/spec.h"

namespace hannan {

struct DeviationEntry {
  Listing listing;
  DeviationSet (*make)(const ConvexSet&);
};

/// Every built-in family of deviations of one convex set.
const std::vector<DeviationEntry>& deviation_catalog();

/// The deviations of `set` that a user means by catalog names and `.json` files of affine maps,
/// joined with `+`: `pairs+identity`. Throws an InputError.
DeviationSet load_deviations(std::string_view spec, const ConvexSet& set);

}  // namespace hannan
