#pragma once

#include <span>

// Dense linear systems whose solutions decide moves. A library's solver picks its blocks by the
// machine's caches and vector width, and so its last bits; these give the same bits everywhere.
// Matrices are square and given row by row, and nothing allocates.

namespace hannan {

/// Overwrites `values` with the solution of `matrix` x = `values`, by elimination with partial
/// pivoting, in n^3 / 3 multiplications. Spoils `matrix`. False if it is singular.
bool solve_linear(std::span<double> matrix, std::span<double> values);

/// Overwrites the lower triangle of a symmetric matrix of `size` rows with its Cholesky factor, in
/// n^3 / 6 multiplications. False unless the matrix is positive definite.
bool factor_definite(std::span<double> matrix, std::size_t size);

/// Overwrites `values` with the solution for the matrix that had this Cholesky `factor`.
void solve_factored(std::span<const double> factor, std::span<double> values);

}  // namespace hannan
