#pragma once

#include "hannan/math/vector.h"

namespace hannan {

/// A closed interval, such as the one that holds all of a player's payoffs.
struct Range {
  double low = 0;
  double high = 0;

  double width() const { return high - low; }

  bool operator==(const Range&) const = default;
};

/// The affine map from a range onto [0, 1]. A range of one point maps to 0.
class UnitScale {
 public:
  explicit UnitScale(Range range) : low_(range.low), factor_(reciprocal_or_zero(range.width())) {}

  template <class Real>
  Real operator()(Real value) const {
    return (value - low_) * factor_;
  }

 private:
  double low_;
  double factor_;
};

}  // namespace hannan
