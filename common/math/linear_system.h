#pragma once

#include <cstddef>
#include <span>
#include <vector>

// Dense linear systems whose solutions decide moves. A library's solver picks its blocks by the
// machine's caches and vector width, and so its last bits; these give the same bits everywhere.
// Matrices are square and given row by row, and no solve allocates.

namespace hannan {

/// Overwrites `values` with the solution of `matrix` x = `values`, by elimination with partial
/// pivoting, in n^3 / 3 multiplications. Spoils `matrix`. False if it is singular.
bool solve_linear(std::span<double> matrix, std::span<double> values);

/// The Cholesky factor of a positive definite matrix that gains and loses rows, each with its
/// column. Every operation takes O(n^2) multiplications.
class CholeskyFactor {
 public:
  explicit CholeskyFactor(std::size_t most_rows)
      : stride_(most_rows),
        factor_(most_rows * most_rows),
        cosines_(most_rows),
        sines_(most_rows) {}

  std::size_t size() const { return size_; }
  void clear() { size_ = 0; }

  /// Adds a last row, of `size() + 1` entries. False, with no change, if the matrix would not be
  /// positive definite.
  bool append(std::span<const double> entries);

  void remove(std::size_t index);

  /// Overwrites `values` with the solution of matrix x = `values`.
  void solve(std::span<double> values) const;

 private:
  std::span<double> row(std::size_t i) { return std::span(factor_).subspan(i * stride_, i + 1); }
  std::span<const double> row(std::size_t i) const {
    return std::span(factor_).subspan(i * stride_, i + 1);
  }

  /// Solves with the lower triangle alone.
  void solve_lower(std::span<double> values) const;

  std::size_t stride_;
  std::size_t size_ = 0;
  std::vector<double> factor_;
  std::vector<double> cosines_;
  std::vector<double> sines_;
};

}  // namespace hannan
