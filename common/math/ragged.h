#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hannan/math/aligned.h"

namespace hannan {

/// Rows of different lengths in one block of memory: a strategy or a payoff vector for each seat.
template <class T>
class Ragged {
 public:
  Ragged() = default;

  /// Rows of zeros with the given lengths.
  explicit Ragged(std::span<const std::size_t> lengths) {
    starts_.reserve(lengths.size() + 1);
    starts_.push_back(0);
    for (const std::size_t length : lengths) {
      starts_.push_back(starts_.back() + length);
    }
    values_.resize(starts_.back());
  }

  std::size_t rows() const { return starts_.empty() ? 0 : starts_.size() - 1; }

  std::span<T> operator[](std::size_t row) { return {values_.data() + starts_[row], length(row)}; }
  std::span<const T> operator[](std::size_t row) const {
    return {values_.data() + starts_[row], length(row)};
  }

  /// Every row, one after another.
  std::span<T> flat() { return values_; }
  std::span<const T> flat() const { return values_; }

  /// Swaps with rows of the same lengths.
  void trade(Ragged& other) { values_.swap(other.values_); }

 private:
  std::size_t length(std::size_t row) const { return starts_[row + 1] - starts_[row]; }

  std::vector<std::size_t> starts_;
  Aligned<T> values_;
};

}  // namespace hannan
