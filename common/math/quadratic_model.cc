#include "hannan/math/quadratic_model.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "hannan/math/vector.h"

namespace hannan {

QuadraticModel::QuadraticModel(std::size_t size, double curvature)
    : size_(size), matrix_(size * size), slope_(size), factor_(size) {
  for (std::size_t i = 0; i < size; ++i) {
    matrix_[i * size + i] = curvature;
  }
}

void QuadraticModel::add_outer(double factor, std::span<const double> v) {
  for (std::size_t i = 0; i < size_; ++i) {
    add_scaled(std::span(matrix_).subspan(i * size_, size_), factor * v[i], v);
  }
}

void QuadraticModel::multiply(std::span<const double> v, std::span<double> product) const {
  for (std::size_t i = 0; i < size_; ++i) {
    product[i] = dot(row(i), v);
  }
}

bool QuadraticModel::step(std::span<const double> gradient, std::span<double> point) {
  std::ranges::copy(gradient, slope_.begin());
  face_.clear();
  for (std::size_t i = 0; i < size_; ++i) {
    if (point[i] > 0) {
      face_.push_back(i);
    }
  }
  factor_.clear();
  // Adding one number to all of B changes no move that sums to 0, and keeps B well conditioned.
  lift_ = row(face_[0])[face_[0]];
  bool sound = true;
  // Exact arithmetic never returns to a face; the cap is for rounding.
  for (std::size_t change = 0; change < 4 * size_ + 8; ++change) {
    sound = solve_on_face();
    if (!sound || (advance(point) && !widen_face(point))) {
      break;
    }
  }
  normalize(point);
  return sound;
}

// The move is B^-1 (slope - level), with the level that makes it sum to 0.
bool QuadraticModel::solve_on_face() {
  const std::size_t count = face_.size();
  move_.resize(count);
  for (std::size_t i = factor_.size(); i < count; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      move_[j] = row(face_[i])[face_[j]] + lift_;
    }
    if (!factor_.append(move_)) {
      return false;
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    move_[i] = slope_[face_[i]] - slope_[face_[0]];
  }
  ones_.assign(count, 1);
  factor_.solve(move_);
  factor_.solve(ones_);
  add_scaled<double>(move_, -sum<double>(move_) / sum<double>(ones_), ones_);
  return std::isfinite(sum<double>(move_));
}

// Returns whether the whole move fitted. If not, the coordinate that reached 0 leaves the face.
bool QuadraticModel::advance(std::span<double> point) {
  double share = 1;
  std::optional<std::size_t> blocking;
  for (std::size_t i = 0; i < face_.size(); ++i) {
    if (point[face_[i]] + share * move_[i] < 0) {
      share = -point[face_[i]] / move_[i];
      blocking = i;
    }
  }
  for (std::size_t i = 0; i < face_.size(); ++i) {
    point[face_[i]] = positive_part(point[face_[i]] + share * move_[i]);
    add_scaled<double>(slope_, -share * move_[i], row(face_[i]));
  }
  if (blocking) {
    point[face_[*blocking]] = 0;
    face_.erase(face_.begin() + static_cast<std::ptrdiff_t>(*blocking));
    factor_.remove(*blocking);
  }
  return !blocking;
}

// Adds the steepest coordinate to the face. Returns false if it is there, so that none would help.
bool QuadraticModel::widen_face(std::span<const double> point) {
  const auto steepest = static_cast<std::size_t>(std::ranges::max_element(slope_) - slope_.begin());
  if (slope_[steepest] <= dot<double>(slope_, point) ||
      std::ranges::find(face_, steepest) != face_.end()) {
    return false;
  }
  face_.push_back(steepest);
  return true;
}

}  // namespace hannan
