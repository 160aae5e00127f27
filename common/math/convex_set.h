#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "hannan/math/random.h"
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

/// How far outside a set a point may lie and still count, as a share of the set's `magnitude`:
/// enough for single-precision arithmetic.
inline constexpr double kMembershipTolerance = 1e-6;

/// The number of coordinates of a point.
std::size_t dimension(const ConvexSet& set);

/// The largest Euclidean distance between two points.
double diameter(const ConvexSet& set);

/// The largest size of a coordinate, which sets the scale of rounding errors.
double magnitude(const ConvexSet& set);

/// The centre of symmetry.
std::vector<double> center(const ConvexSet& set);

/// Whether `point` has the right length, is finite and lies in the set, give or take `tolerance`.
bool contains(const ConvexSet& set, std::span<const double> point,
              double tolerance = kMembershipTolerance);

/// Moves a finite `point` to the nearest point of the set. It never allocates. On a simplex it
/// takes a few passes over the coordinates, and one on a box or a ball.
void project(const ConvexSet& set, std::span<double> point);

/// The largest `direction . (y - point)` over the points y of the set. If `direction` is a concave
/// function's gradient at `point`, no point is better than `point` by more than this.
double linear_gain(const ConvexSet& set, std::span<const double> point,
                   std::span<const double> direction);

/// Fills `point` from the set, with one draw for each coordinate. It is uniform on a simplex or a
/// box. On a ball it is a uniform point of the cube around it, drawn in along its ray.
void fill_random(const ConvexSet& set, Random<>& random, std::span<double> point);
std::vector<double> random_point(const ConvexSet& set, Random<>& random);

/// The set in words: `the box [0, 100]`.
std::string describe(const ConvexSet& set);

double norm(std::span<const double> vector);
double distance(std::span<const double> a, std::span<const double> b);

}  // namespace hannan
