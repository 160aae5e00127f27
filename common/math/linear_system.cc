#include "hannan/math/linear_system.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "hannan/math/vector.h"

namespace hannan {

bool solve_linear(std::span<double> matrix, std::span<double> values) {
  const std::size_t size = values.size();
  const auto row = [&](std::size_t i) { return matrix.subspan(i * size, size); };
  for (std::size_t column = 0; column < size; ++column) {
    std::size_t pivot = column;
    for (std::size_t i = column + 1; i < size; ++i) {
      pivot = std::abs(row(i)[column]) > std::abs(row(pivot)[column]) ? i : pivot;
    }
    if (pivot != column) {
      std::ranges::swap_ranges(row(pivot), row(column));
      std::swap(values[pivot], values[column]);
    }
    for (std::size_t i = column + 1; i < size; ++i) {
      const double factor = -row(i)[column] / row(column)[column];
      add_scaled<double>(row(i).subspan(column), factor, row(column).subspan(column));
      values[i] += factor * values[column];
    }
  }
  for (std::size_t i = size; i-- > 0;) {
    values[i] = (values[i] - dot<double>(row(i).subspan(i + 1), values.subspan(i + 1))) / row(i)[i];
  }
  // A zero pivot leaves an infinity or a NaN.
  return std::isfinite(sum<double>(values));
}

bool factor_definite(std::span<double> matrix, std::size_t size) {
  const auto row = [&](std::size_t i) { return matrix.subspan(i * size, size); };
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      row(i)[j] = (row(i)[j] - dot<double>(row(i).first(j), row(j))) / row(j)[j];
    }
    const double square = row(i)[i] - dot<double>(row(i).first(i), row(i));
    if (!std::isfinite(square) || square <= 0) {
      return false;
    }
    row(i)[i] = std::sqrt(square);
  }
  return true;
}

void solve_factored(std::span<const double> factor, std::span<double> values) {
  const std::size_t size = values.size();
  const auto row = [&](std::size_t i) { return factor.subspan(i * size, size); };
  for (std::size_t i = 0; i < size; ++i) {
    values[i] = (values[i] - dot<double>(values.first(i), row(i))) / row(i)[i];
  }
  for (std::size_t i = size; i-- > 0;) {
    values[i] /= row(i)[i];
    add_scaled<double>(values.first(i), -values[i], row(i));
  }
}

}  // namespace hannan
