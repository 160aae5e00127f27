#pragma once

#include <cstddef>
#include <variant>
#include <vector>

#include "hannan/math/range.h"

namespace hannan {

/// Points with no negative coordinate, whose coordinates sum to 1.
struct Simplex {
  std::size_t dimension = 1;
};

/// Points with each coordinate in a range of its own.
struct Box {
  std::vector<Range> sides;
};

/// Points within a Euclidean distance of a centre.
struct Ball {
  std::vector<double> center;
  double radius = 1;
};

/// The points that a seat may play in a concave game.
using ConvexSet = std::variant<Simplex, Box, Ball>;

}  // namespace hannan
