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

bool CholeskyFactor::append(std::span<const double> entries) {
  const std::span<double> left = row(size_).first(size_);
  std::ranges::copy(entries.first(size_), left.begin());
  solve_lower(left);
  const double square = entries[size_] - dot<double>(left, left);
  if (!std::isfinite(square) || square <= 0) {
    return false;
  }
  row(size_).back() = std::sqrt(square);
  ++size_;
  return true;
}

// Each later row moves up, and plane rotations fold its entry in the lost column into the rest.
void CholeskyFactor::remove(std::size_t index) {
  --size_;
  for (std::size_t i = index; i < size_; ++i) {
    const std::span<const double> below = row(i + 1);
    const std::span<double> moved = row(i);
    std::ranges::copy(below.first(index), moved.begin());
    double lost = below[index];
    for (std::size_t j = index; j < i; ++j) {
      moved[j] = cosines_[j] * below[j + 1] + sines_[j] * lost;
      lost = cosines_[j] * lost - sines_[j] * below[j + 1];
    }
    moved[i] = std::sqrt(below.back() * below.back() + lost * lost);
    cosines_[i] = below.back() / moved[i];
    sines_[i] = lost / moved[i];
  }
}

void CholeskyFactor::solve(std::span<double> values) const {
  solve_lower(values);
  for (std::size_t i = size_; i-- > 0;) {
    values[i] /= row(i)[i];
    add_scaled<double>(values.first(i), -values[i], row(i));
  }
}

void CholeskyFactor::solve_lower(std::span<double> values) const {
  for (std::size_t i = 0; i < size_; ++i) {
    values[i] = (values[i] - dot<double>(values.first(i), row(i))) / row(i)[i];
  }
}

}  // namespace hannan
