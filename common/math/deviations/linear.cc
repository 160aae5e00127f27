// The constant maps, the pair maps and the identity.

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>

#include <fmt/ranges.h>

#include "hannan/math/deviations/families.h"
#include "hannan/text/error.h"

namespace hannan {
namespace {

using Names = std::span<const std::string>;

class Vertices final : public DeviationFamily {
 public:
  explicit Vertices(std::size_t dimension) : DeviationFamily(dimension, MapKind::kConstant) {}

  std::string name(std::size_t map, Names coordinates) const override {
    return "always " + coordinates[map];
  }

  void apply(std::size_t map, Point /*point*/, std::span<double> image) const override {
    std::ranges::fill(image, 0.0);
    image[map] = 1;
  }

  void add_moves(Point weights, Point point, std::span<double> total,
                 std::span<double> /*scratch*/) const override {
    add_scaled(total, 1.0, weights);
    add_scaled(total, -sum(weights), point);
  }

  void set_gains(Point point, Point gradient, std::span<double> gains,
                 std::span<double> /*scratch*/) const override {
    const double earned = dot(point, gradient);
    std::ranges::transform(gradient, gains.begin(), [&](double slope) { return slope - earned; });
  }
};

/// Constant maps to points that are worked out when needed, as there may be thousands.
class Points : public DeviationFamily {
 public:
  explicit Points(std::size_t size) : DeviationFamily(size, MapKind::kConstant) {}

  std::string name(std::size_t map, Names coordinates) const override {
    std::vector<double> point(coordinates.size());
    apply(map, {}, point);
    return point.size() == 1 ? fmt::format("always {}", point[0])
                             : fmt::format("always ({})", fmt::join(point, ", "));
  }
};

class Corners final : public Points {
 public:
  explicit Corners(Box box) : Points(std::size_t{1} << box.sides.size()), box_(std::move(box)) {}

  void apply(std::size_t map, Point /*point*/, std::span<double> image) const override {
    for (std::size_t i = 0; i < image.size(); ++i) {
      image[i] = (map >> i) % 2 == 0 ? box_.sides[i].low : box_.sides[i].high;
    }
  }

 private:
  Box box_;
};

class Poles final : public Points {
 public:
  explicit Poles(Ball ball) : Points(2 * ball.center.size()), ball_(std::move(ball)) {}

  void apply(std::size_t map, Point /*point*/, std::span<double> image) const override {
    std::ranges::copy(ball_.center, image.begin());
    image[map / 2] += map % 2 == 0 ? ball_.radius : -ball_.radius;
  }

 private:
  Ball ball_;
};

/// Numbered by the coordinate emptied, and then by the one filled.
class Pairs final : public DeviationFamily {
 public:
  explicit Pairs(std::size_t dimension)
      : DeviationFamily(dimension * (dimension - 1), MapKind::kAffine), others_(dimension - 1) {}

  std::string name(std::size_t map, Names coordinates) const override {
    const auto [from, to] = ends(map);
    return coordinates[from] + " -> " + coordinates[to];
  }

  void apply(std::size_t map, Point point, std::span<double> image) const override {
    const auto [from, to] = ends(map);
    std::ranges::copy(point, image.begin());
    image[to] += std::exchange(image[from], 0);
  }

  // Skipping empty coordinates makes a vertex cost O(m), and so the mixture's whole matrix O(m^2).
  void add_moves(Point weights, Point point, std::span<double> total,
                 std::span<double> /*scratch*/) const override {
    for (std::size_t from = 0; from < point.size(); ++from) {
      if (point[from] > 0) {
        const Point leaving = weights.subspan(from * others_, others_);
        add_scaled(total.first(from), point[from], leaving);
        add_scaled(total.subspan(from + 1), point[from], leaving.subspan(from));
        total[from] -= point[from] * sum(leaving);
      }
    }
  }

  void set_gains(Point point, Point gradient, std::span<double> gains,
                 std::span<double> /*scratch*/) const override {
    auto next = gains.begin();
    for (std::size_t from = 0; from < point.size(); ++from) {
      const auto gain = [share = point[from], own = gradient[from]](double other) {
        return share * (other - own);
      };
      next = std::ranges::transform(gradient.first(from), next, gain).out;
      next = std::ranges::transform(gradient.subspan(from + 1), next, gain).out;
    }
  }

 private:
  std::pair<std::size_t, std::size_t> ends(std::size_t map) const {
    const std::size_t from = map / others_;
    const std::size_t other = map % others_;
    return {from, other < from ? other : other + 1};
  }

  std::size_t others_;
};

class Identity final : public DeviationFamily {
 public:
  Identity() : DeviationFamily(1, MapKind::kAffine) {}

  std::string name(std::size_t /*map*/, Names /*coordinates*/) const override { return "identity"; }

  void apply(std::size_t /*map*/, Point point, std::span<double> image) const override {
    std::ranges::copy(point, image.begin());
  }
};

std::shared_ptr<const DeviationFamily> extreme_points(const ConvexSet& set) {
  if (const auto* ball = std::get_if<Ball>(&set)) {
    return std::make_shared<Poles>(*ball);
  }
  if (const auto* box = std::get_if<Box>(&set)) {
    if (box->sides.size() > kMaxCornerSides) {
      throw InputError("constant maps need a box of at most {} sides, not {}; try nudge",
                       kMaxCornerSides, box->sides.size());
    }
    return std::make_shared<Corners>(*box);
  }
  return std::make_shared<Vertices>(dimension(set));
}

}  // namespace

DeviationSet constant_maps(const ConvexSet& set) {
  return {"constant", ProductSet(set), extreme_points(set)};
}

DeviationSet pair_maps(const ConvexSet& set) {
  if (!std::holds_alternative<Simplex>(set)) {
    throw InputError("pair maps need a simplex, not {}; try constant or nudge", describe(set));
  }
  if (dimension(set) == 1) {
    return {"pairs", ProductSet(set), std::make_shared<Identity>()};
  }
  return {"pairs", ProductSet(set), std::make_shared<Pairs>(dimension(set))};
}

DeviationSet identity_map(const ConvexSet& set) {
  return {"identity", ProductSet(set), std::make_shared<Identity>()};
}

}  // namespace hannan
