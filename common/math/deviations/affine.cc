#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <utility>

#include "hannan/math/deviations/families.h"
#include "hannan/math/linear_system.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/place.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

using Vector = std::vector<double>;

/// An affine map kept by columns, so that the image of a vertex costs one column.
struct ColumnMap {
  std::string name;
  std::vector<Vector> columns;  ///< Empty for a constant map.
  Vector offset;

  void apply(std::span<const double> point, std::span<double> image) const {
    std::ranges::copy(offset, image.begin());
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (point[i] != 0) {
        add_scaled<double>(image, point[i], columns[i]);
      }
    }
  }
};

class Affines final : public DeviationFamily {
 public:
  explicit Affines(std::vector<ColumnMap> maps)
      : DeviationFamily(maps.size(), MapKind::kAffine), maps_(std::move(maps)) {}

  std::string name(std::size_t map, std::span<const std::string> /*coordinates*/) const override {
    return maps_[map].name;
  }

  void apply(std::size_t map, Point point, std::span<double> image) const override {
    maps_[map].apply(point, image);
  }

 private:
  std::vector<ColumnMap> maps_;
};

ColumnMap by_columns(const AffineMap& map, std::size_t size) {
  const auto require_size = [&](std::string_view part, std::size_t found, std::string_view noun) {
    if (found != size) {
      throw InputError("{} has {}, but a point has {}", part, counted(found, noun),
                       counted(size, "coordinate"));
    }
  };
  ColumnMap result{map.name, {}, map.offset.empty() ? Vector(size) : map.offset};
  require_size("the offset", result.offset.size(), "number");
  if (map.matrix.empty()) {
    return result;
  }
  require_size("the matrix", map.matrix.size(), "row");
  for (std::size_t row = 0; row < size; ++row) {
    require_size(fmt::format("row {} of the matrix", row), map.matrix[row].size(), "number");
  }
  result.columns.assign(size, Vector(size));
  for (std::size_t row = 0; row < size; ++row) {
    for (std::size_t column = 0; column < size; ++column) {
      result.columns[column][row] = map.matrix[row][column];
    }
  }
  return result;
}

std::string show(const Vector& point) {
  std::vector<std::string> numbers(point.size());
  std::ranges::transform(point, numbers.begin(), [](double x) { return fmt::format("{:.7g}", x); });
  return "(" + listed(numbers) + ")";
}

Vector require_image_inside(const ColumnMap& map, const ConvexSet& set, const Vector& point) {
  Vector image(point.size());
  map.apply(point, image);
  if (!contains(set, image)) {
    throw InputError("it takes {} to {}, outside {}", show(point), show(image), describe(set));
  }
  return image;
}

// The vertices decide. Their images become the columns, which makes the matrix exactly stochastic.
void fit_to(const Simplex& simplex, ColumnMap& map) {
  std::vector<Vector> images;
  for (std::size_t i = 0; i < std::max<std::size_t>(1, map.columns.size()); ++i) {
    Vector vertex(simplex.dimension);
    vertex[i] = 1;
    Vector& image = images.emplace_back(require_image_inside(map, simplex, vertex));
    set_proportional<double>(image, [&](std::size_t j) { return positive_part(image[j]); });
  }
  if (map.columns.empty()) {
    map.offset = images[0];
  } else {
    map.columns = std::move(images);
    std::ranges::fill(map.offset, 0.0);
  }
}

// Each coordinate of the image is highest at one corner, and lowest at the opposite one.
void fit_to(const Box& box, const ColumnMap& map) {
  const ConvexSet set = box;
  Vector corner = center(set);
  for (std::size_t row = 0; row < corner.size(); ++row) {
    for (const double sign : {1.0, -1.0}) {
      for (std::size_t i = 0; i < map.columns.size(); ++i) {
        corner[i] = sign * map.columns[i][row] > 0 ? box.sides[i].high : box.sides[i].low;
      }
      const auto term = [&](std::size_t i) { return map.columns[i][row] * corner[i]; };
      const double value = map.offset[row] + sum_of<double>(map.columns.size(), term);
      if (std::isnan(value) || value < box.sides[row].low || value > box.sides[row].high) {
        require_image_inside(map, set, corner);
      }
    }
  }
}

/// Whether |A z + v| <= `limit` wherever |z| <= 1.
///
/// By duality for trust regions, the largest square is the least of the convex function
/// h(s) = s + |v|^2 + w' (sI - A'A)^-1 w, with w = A'v, over the s that make that matrix positive
/// definite. Bisection on the sign of h' looks for an s at which h is small enough.
bool stays_within(const std::vector<Vector>& columns, const Vector& v, double limit) {
  const std::size_t size = columns.size();
  std::vector<Vector> minus_gram(size);
  Vector w(size);
  for (std::size_t i = 0; i < size; ++i) {
    w[i] = dot<double>(columns[i], v);
    for (std::size_t j = 0; j <= i; ++j) {
      minus_gram[i].push_back(-dot<double>(columns[i], columns[j]));
    }
  }
  Range search{0, limit * limit};
  for (int halving = 0; halving < 50; ++halving) {
    const double s = search.low + search.width() / 2;
    CholeskyFactor factor(size);
    for (std::size_t i = 0; i < size && factor.size() == i; ++i) {
      Vector row = minus_gram[i];
      row[i] += s;
      factor.append(row);
    }
    if (factor.size() < size) {
      search.low = s;
      continue;
    }
    Vector z = w;
    factor.solve(z);
    if (s + dot<double>(v, v) + dot<double>(w, z) <= limit * limit) {
      return true;
    }
    (norm(z) > 1 ? search.low : search.high) = s;
  }
  return false;
}

void fit_to(const Ball& ball, const ColumnMap& map) {
  Vector shift = require_image_inside(map, ball, ball.center);
  if (ball.radius == 0) {
    return;
  }
  for (std::size_t i = 0; i < shift.size(); ++i) {
    shift[i] = (shift[i] - ball.center[i]) / ball.radius;
  }
  if (!stays_within(map.columns, shift, 1 + kMembershipTolerance * magnitude(ball) / ball.radius)) {
    throw InputError("it takes some points of {} out of it", describe(ball));
  }
}

}  // namespace

DeviationSet affine_maps(const std::string& label, const ConvexSet& set,
                         const std::vector<AffineMap>& maps) {
  if (maps.empty()) {
    throw InputError("{} has no maps", label);
  }
  std::vector<ColumnMap> checked;
  for (const AffineMap& map : maps) {
    at_place(fmt::format("{}: map {}", label, quote(map.name)), [&] {
      ColumnMap& added = checked.emplace_back(by_columns(map, dimension(set)));
      std::visit([&](const auto& shape) { fit_to(shape, added); }, set);
    });
  }
  return {label, ProductSet(set), std::make_shared<Affines>(std::move(checked))};
}

}  // namespace hannan
