#include "hannan/math/convex_set.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include <fmt/format.h>

#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

using Point = std::span<const double>;

double largest_size(Point values) {
  return maximum_of<double>(values.size(), [&](std::size_t i) { return std::abs(values[i]); });
}

// What follows is one block of operations for each shape.

std::size_t dimension_of(const Simplex& simplex) {
  return simplex.dimension;
}

double diameter_of(const Simplex& simplex) {
  return simplex.dimension > 1 ? std::numbers::sqrt2 : 0;
}

double magnitude_of(const Simplex& /*simplex*/) {
  return 1;
}

std::vector<double> center_of(const Simplex& simplex) {
  std::vector<double> even(simplex.dimension, 1 / static_cast<double>(simplex.dimension));
  return even;
}

double excess(const Simplex& /*simplex*/, Point point) {
  const auto shortfall = [&](std::size_t i) { return positive_part(-point[i]); };
  return larger(std::abs(sum(point) - 1), sum_of<double>(point.size(), shortfall));
}

// Michelot's method: raise a level until what stands above it sums to 1.
void project_onto(const Simplex& /*simplex*/, std::span<double> point) {
  // Measuring from the top keeps the 1 from being lost beside large coordinates.
  const auto top = maximum<double>(point);
  double level = -1;
  const auto height = [&](std::size_t i) { return positive_part(point[i] - top - level); };
  const auto is_above = [&](std::size_t i) { return indicator<double>(height(i) > 0); };
  for (double before = std::numeric_limits<double>::infinity();;) {
    const auto above = sum_of<double>(point.size(), is_above);
    if (above >= before) {
      break;
    }
    level += (sum_of<double>(point.size(), height) - 1) / above;
    before = above;
  }
  set_proportional(point, height);
}

double gain_on(const Simplex& /*simplex*/, Point point, Point direction) {
  const double best = maximum(direction);
  return sum_of<double>(point.size(),
                        [&](std::size_t i) { return point[i] * (best - direction[i]); });
}

void draw(const Simplex& /*simplex*/, Random<>& random, std::span<double> point) {
  random.fill_simplex(point);
}

std::string words_for(const Simplex& simplex) {
  return fmt::format("the simplex of {} from 0 to 1 that sum to 1",
                     counted(simplex.dimension, "share"));
}

std::size_t dimension_of(const Box& box) {
  return box.sides.size();
}

double diameter_of(const Box& box) {
  const auto square = [&](std::size_t i) { return box.sides[i].width() * box.sides[i].width(); };
  return std::sqrt(sum_of<double>(box.sides.size(), square));
}

double magnitude_of(const Box& box) {
  return maximum_of<double>(box.sides.size(), [&](std::size_t i) {
    return larger(-box.sides[i].low, box.sides[i].high);
  });
}

std::vector<double> center_of(const Box& box) {
  std::vector<double> middle(box.sides.size());
  std::ranges::transform(box.sides, middle.begin(),
                         [](Range side) { return side.low + side.width() / 2; });
  return middle;
}

double excess(const Box& box, Point point) {
  return maximum_of<double>(point.size(), [&](std::size_t i) {
    return larger(box.sides[i].low - point[i], point[i] - box.sides[i].high);
  });
}

void project_onto(const Box& box, std::span<double> point) {
  for (std::size_t i = 0; i < point.size(); ++i) {
    point[i] = std::clamp(point[i], box.sides[i].low, box.sides[i].high);
  }
}

double gain_on(const Box& box, Point point, Point direction) {
  return sum_of<double>(point.size(), [&](std::size_t i) {
    const double end = direction[i] > 0 ? box.sides[i].high : box.sides[i].low;
    return direction[i] * (end - point[i]);
  });
}

void draw(const Box& box, Random<>& random, std::span<double> point) {
  for (std::size_t i = 0; i < point.size(); ++i) {
    point[i] = box.sides[i].low + random.uniform() * box.sides[i].width();
  }
}

std::string words_for(const Box& box) {
  std::vector<std::string> sides(box.sides.size());
  std::ranges::transform(box.sides, sides.begin(),
                         [](Range side) { return fmt::format("[{}, {}]", side.low, side.high); });
  return "the box " + listed(sides, 4);
}

std::size_t dimension_of(const Ball& ball) {
  return ball.center.size();
}

double diameter_of(const Ball& ball) {
  return 2 * ball.radius;
}

double magnitude_of(const Ball& ball) {
  return largest_size(ball.center) + ball.radius;
}

std::vector<double> center_of(const Ball& ball) {
  return ball.center;
}

double excess(const Ball& ball, Point point) {
  return distance(point, ball.center) - ball.radius;
}

void project_onto(const Ball& ball, std::span<double> point) {
  const double away = distance(point, ball.center);
  if (away > ball.radius) {
    for (std::size_t i = 0; i < point.size(); ++i) {
      point[i] = ball.center[i] + (point[i] - ball.center[i]) * (ball.radius / away);
    }
  }
}

double gain_on(const Ball& ball, Point point, Point direction) {
  const auto inward = [&](std::size_t i) { return direction[i] * (ball.center[i] - point[i]); };
  return ball.radius * norm(direction) + sum_of<double>(point.size(), inward);
}

// An exactly uniform point would take logarithms, whose last bits vary by machine.
void draw(const Ball& ball, Random<>& random, std::span<double> point) {
  std::ranges::generate(point, [&] { return 2 * random.uniform() - 1; });
  const double scale = ball.radius * largest_size(point) * reciprocal_or_zero(norm(point));
  for (std::size_t i = 0; i < point.size(); ++i) {
    point[i] = ball.center[i] + scale * point[i];
  }
}

std::string words_for(const Ball& ball) {
  std::vector<std::string> coordinates(ball.center.size());
  std::ranges::transform(ball.center, coordinates.begin(),
                         [](double value) { return fmt::to_string(value); });
  return fmt::format("the ball of radius {} around ({})", ball.radius, listed(coordinates, 4));
}

}  // namespace

std::size_t dimension(const ConvexSet& set) {
  return std::visit([](const auto& shape) { return dimension_of(shape); }, set);
}

double diameter(const ConvexSet& set) {
  return std::visit([](const auto& shape) { return diameter_of(shape); }, set);
}

double magnitude(const ConvexSet& set) {
  return std::visit([](const auto& shape) { return magnitude_of(shape); }, set);
}

std::vector<double> center(const ConvexSet& set) {
  return std::visit([](const auto& shape) { return center_of(shape); }, set);
}

bool contains(const ConvexSet& set, Point point, double tolerance) {
  if (point.size() != dimension(set) || !std::isfinite(sum(point))) {
    return false;
  }
  const double outside = std::visit([&](const auto& shape) { return excess(shape, point); }, set);
  return outside <= tolerance * magnitude(set);
}

void project(const ConvexSet& set, std::span<double> point) {
  std::visit([&](const auto& shape) { project_onto(shape, point); }, set);
}

double linear_gain(const ConvexSet& set, Point point, Point direction) {
  return std::visit([&](const auto& shape) { return gain_on(shape, point, direction); }, set);
}

void fill_random(const ConvexSet& set, Random<>& random, std::span<double> point) {
  std::visit([&](const auto& shape) { draw(shape, random, point); }, set);
}

std::vector<double> random_point(const ConvexSet& set, Random<>& random) {
  std::vector<double> point(dimension(set));
  fill_random(set, random, point);
  return point;
}

std::string describe(const ConvexSet& set) {
  return std::visit([](const auto& shape) { return words_for(shape); }, set);
}

double norm(Point vector) {
  return std::sqrt(dot(vector, vector));
}

double distance(Point a, Point b) {
  const auto square = [&](std::size_t i) { return (a[i] - b[i]) * (a[i] - b[i]); };
  return std::sqrt(sum_of<double>(a.size(), square));
}

}  // namespace hannan
