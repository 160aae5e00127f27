#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hannan/math/linear_system.h"

namespace hannan {

/// A positive definite matrix B that stands for the curvature of a concave function on the simplex,
/// and the Newton step that it suggests. For n coordinates it holds 2 n^2 numbers.
class QuadraticModel {
 public:
  /// Begins with B = `curvature` I.
  QuadraticModel(std::size_t size, double curvature);

  /// B += factor v v'
  void add_outer(double factor, std::span<const double> v);

  /// product = B v
  void multiply(std::span<const double> v, std::span<double> product) const;

  /// Moves `point` by the s that maximises `gradient . s - s'Bs / 2` and keeps it on the simplex.
  ///
  /// This is an active-set method, exact up to rounding. With k positive coordinates it takes
  /// k^3 / 6 multiplications, and O(k^2) more for each that leaves or joins them. If rounding has
  /// made B singular, it stops early at a point no worse than the first, and returns false.
  bool step(std::span<const double> gradient, std::span<double> point);

 private:
  std::span<const double> row(std::size_t i) const {
    return std::span(matrix_).subspan(i * size_, size_);
  }

  bool solve_on_face();
  bool advance(std::span<double> point);
  bool widen_face(std::span<const double> point);

  std::size_t size_;
  std::vector<double> matrix_;

  // The state of one step.
  std::vector<std::size_t> face_;  // The coordinates that are free to move.
  std::vector<double> slope_;      // The model's gradient at the point reached.
  std::vector<double> move_;       // To the face's best point; an entry for each of `face_`.
  std::vector<double> ones_;
  CholeskyFactor factor_;  // Of B on the face, or on its first coordinates.
  double lift_ = 0;
};

}  // namespace hannan
