#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "hannan/math/convex_set.h"

namespace hannan {

/// Convex sets side by side: a point is a point of each, one after another. A seat's set is a
/// product of one. The mixed profiles of a game, on which Nash's map acts, are a product of
/// simplices.
class ProductSet {
 public:
  explicit ProductSet(ConvexSet only) : ProductSet(std::vector{std::move(only)}) {}

  explicit ProductSet(std::vector<ConvexSet> factors) : factors_(std::move(factors)) {
    double squares = 0;
    for (const ConvexSet& factor : factors_) {
      dimension_ += hannan::dimension(factor);
      squares += hannan::diameter(factor) * hannan::diameter(factor);
    }
    diameter_ = std::sqrt(squares);
  }

  std::span<const ConvexSet> factors() const { return factors_; }
  std::size_t dimension() const { return dimension_; }
  double diameter() const { return diameter_; }

  bool is_simplex() const {
    return factors_.size() == 1 && std::holds_alternative<Simplex>(factors_[0]);
  }

  bool contains(std::span<const double> point) const {
    bool inside = true;
    for_each_factor(point, [&](const ConvexSet& factor, std::span<const double> part) {
      inside = inside && hannan::contains(factor, part);
    });
    return inside;
  }

  void project(std::span<double> point) const { for_each_factor(point, hannan::project); }

  void fill_random(Random<>& random, std::span<double> point) const {
    for_each_factor(point, [&](const ConvexSet& factor, std::span<double> part) {
      hannan::fill_random(factor, random, part);
    });
  }

  /// Calls `visit(factor, part)` with each factor's part of `point`.
  template <class T, class Visit>
  void for_each_factor(std::span<T> point, Visit visit) const {
    for (const ConvexSet& factor : factors_) {
      const std::size_t length = hannan::dimension(factor);
      visit(factor, point.first(length));
      point = point.subspan(length);
    }
  }

 private:
  std::vector<ConvexSet> factors_;
  std::size_t dimension_ = 0;
  double diameter_ = 0;
};

}  // namespace hannan
