#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hannan/math/product_set.h"

namespace hannan {

/// How simple some maps are, which decides how their mixtures' fixed points are found.
enum class MapKind : std::uint8_t { kConstant, kAffine, kNonlinear };

/// Continuous maps from a convex set to itself, numbered from 0. Immutable.
///
/// A family need only apply its maps one at a time. One with structure overrides the two sums, so
/// that m^2 pair maps cost m^2 operations and not m^3. `scratch` is as long as a point.
class DeviationFamily {
 public:
  using Point = std::span<const double>;

  DeviationFamily(std::size_t size, MapKind kind) : size_(size), kind_(kind) {}
  DeviationFamily(const DeviationFamily&) = delete;
  DeviationFamily& operator=(const DeviationFamily&) = delete;
  virtual ~DeviationFamily() = default;

  std::size_t size() const { return size_; }
  MapKind kind() const { return kind_; }

  /// A map's name, given the names of a point's coordinates.
  virtual std::string name(std::size_t map, std::span<const std::string> coordinates) const = 0;

  virtual void apply(std::size_t map, Point point, std::span<double> image) const = 0;

  /// total += the sum over maps of weight * (image - point)
  virtual void add_moves(Point weights, Point point, std::span<double> total,
                         std::span<double> scratch) const;

  /// gains[map] = gradient . (image - point)
  virtual void set_gains(Point point, Point gradient, std::span<double> gains,
                         std::span<double> scratch) const;

 private:
  std::size_t size_;
  MapKind kind_;
};

/// Hazan and Kale's Phi: finitely many continuous maps from a convex set to itself, each a way to
/// change one's play in hindsight. deviations/families.h makes them, and `+` joins them.
///
/// Copies share the maps and are cheap. Each has scratch space of its own, so that no call
/// allocates: give each thread its own copy.
class DeviationSet {
 public:
  using Point = std::span<const double>;

  /// `label` is how a user would ask for the set.
  DeviationSet(std::string label, ProductSet domain, std::shared_ptr<const DeviationFamily> family);

  /// The maps of both, which must have the same domain.
  DeviationSet operator+(const DeviationSet& more) const;

  const std::string& label() const { return label_; }
  const ProductSet& domain() const { return domain_; }
  std::size_t size() const;
  MapKind kind() const;

  std::string name(std::size_t map, std::span<const std::string> coordinates) const;
  void apply(std::size_t map, Point point, std::span<double> image) const;

  /// Sets `move` to how far the mixture with these `weights` moves `point`: phi(x) - x.
  void set_move(Point weights, Point point, std::span<double> move) const;

  /// Sets each map's gain to `gradient . (image - point)`.
  void set_gains(Point point, Point gradient, std::span<double> gains) const;

 private:
  /// The family that holds `map`, which becomes its number there.
  const DeviationFamily& locate(std::size_t& map) const;

  std::string label_;
  ProductSet domain_;
  std::vector<std::shared_ptr<const DeviationFamily>> families_;
  mutable std::vector<double> scratch_;
};

}  // namespace hannan
