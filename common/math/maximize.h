#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace hannan {

/// Returns the value at `point`, and writes the gradient there.
using ConcaveFunction =
    std::function<double(std::span<const double> point, std::span<double> gradient)>;

/// What a search has proved about a maximum.
struct Maximum {
  std::vector<double> point;
  double at_least = 0;   ///< The value at `point`.
  double at_most = 0;    ///< By concavity: the lowest that any tangent seen rises on the simplex.
  bool settled = false;  ///< Whether the two agree to the tolerance.
};

/// Maximises a concave function on the simplex by the quasi-Newton method of Broyden, Fletcher,
/// Goldfarb and Shanno, which copes with directions of very different curvature.
///
/// It stops when the bounds agree to five digits or to `tolerance`. That takes about 2k evaluations
/// when k coordinates matter. It gives up after 500, and the bounds hold either way.
Maximum maximize_on_simplex(const ConcaveFunction& function, std::vector<double> start,
                            double tolerance);

}  // namespace hannan
