#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "hannan/math/deviation_set.h"

// The ways to make a deviation set. Each throws an InputError if it does not suit the set.

namespace hannan {

/// A box with more sides than this has too many corners to list.
inline constexpr std::size_t kMaxCornerSides = 12;

/// A constant map to each vertex of a simplex or corner of a box: their mixtures are all the
/// constant maps. A ball has no such finite set, and gets the two ends of each axis.
DeviationSet constant_maps(const ConvexSet& set);

/// For each a and each other b, the map that moves coordinate a of a simplex onto b (Hazan and
/// Kale's equation 1). With one coordinate, the identity stands in for them.
DeviationSet pair_maps(const ConvexSet& set);

/// The map that changes nothing. With it, a hull also holds each deviation taken part of the way.
DeviationSet identity_map(const ConvexSet& set);

/// For each coordinate, a step of a tenth of the diameter up and one down, projected onto the set.
DeviationSet nudge_maps(const ConvexSet& set);

/// On a simplex, the maps that square each coordinate and that take its root, and then rescale.
DeviationSet power_maps(const ConvexSet& set);

/// x -> matrix x + offset
struct AffineMap {
  std::string name;
  std::vector<std::vector<double>> matrix;  ///< Row by row. Empty for a constant map.
  std::vector<double> offset;               ///< Empty for a linear map.
};

/// Refuses a map unless it takes the whole set into itself. The check is exact for every shape, up
/// to `kMembershipTolerance`. `label` begins its messages.
DeviationSet affine_maps(const std::string& label, const ConvexSet& set,
                         const std::vector<AffineMap>& maps);

/// `affine_maps` from a JSON file: `{"maps": [{"name": ..., "matrix": ..., "offset": ...}]}`.
DeviationSet read_affine_maps(const std::filesystem::path& path, const ConvexSet& set);

/// Any continuous map of a set into itself. It is only ever given points of the set, from any
/// number of threads.
struct CustomMap {
  std::string name;
  std::function<void(std::span<const double> point, std::span<double> image)> apply;
};

/// Refuses a map that takes one of a few random points out of the set, which is all that can be
/// checked of it.
DeviationSet custom_maps(const std::string& label, const ProductSet& set,
                         std::vector<CustomMap> maps);

}  // namespace hannan
