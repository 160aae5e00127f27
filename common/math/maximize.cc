#include "hannan/math/maximize.h"

#include <cmath>
#include <limits>
#include <utility>

#include "hannan/math/convex_set.h"
#include "hannan/math/quadratic_model.h"

namespace hannan {
namespace {

constexpr std::size_t kMaxEvaluations = 500;

using Vector = std::vector<double>;

struct Probe {
  Vector point;
  Vector gradient;
};

Vector difference(Vector a, const Vector& b) {
  add_scaled<double>(a, -1, b);
  return a;
}

class Search {
 public:
  Search(const ConcaveFunction& function, double tolerance)
      : function_(function), tolerance_(tolerance) {
    found_.at_least = -std::numeric_limits<double>::infinity();
    found_.at_most = std::numeric_limits<double>::infinity();
  }

  Maximum run(Vector start) {
    Probe here = evaluate(std::move(start));
    QuadraticModel model = flat_model();
    while (!over()) {
      Vector target = here.point;
      const bool sound = model.step(here.gradient, target);
      const Vector move = difference(target, here.point);
      if (!sound || dot<double>(here.gradient, move) <= 0) {
        ++evaluations_;
        model = flat_model();
        continue;
      }
      Probe next = search_line(here, move);
      learn_curvature(here, next, model);
      here = std::move(next);
    }
    return found_;
  }

 private:
  bool over() const { return found_.settled || evaluations_ >= kMaxEvaluations; }

  // Too little curvature is corrected by one line search, and too much only slowly.
  QuadraticModel flat_model() const {
    return {found_.point.size(), 1e-3 * (found_.at_most - found_.at_least)};
  }

  Probe evaluate(Vector point) {
    ++evaluations_;
    Vector gradient(point.size());
    const double value = function_(point, gradient);
    if (value > found_.at_least) {
      found_.at_least = value;
      found_.point = point;
    }
    const double ceiling = value + linear_gain(Simplex{point.size()}, point, gradient);
    found_.at_most = larger(found_.at_least, smaller(ceiling, found_.at_most));
    found_.settled =
        found_.at_most - found_.at_least <= tolerance_ + 1e-5 * std::abs(found_.at_least);

    // Only differences between coordinates matter on the simplex, and the rest is rounding error.
    const auto level = dot<double>(point, gradient);
    for (double& slope : gradient) {
      slope -= level;
    }
    return {std::move(point), std::move(gradient)};
  }

  // Goes by slopes alone: near the top, rounding hides the differences between values.
  Probe search_line(const Probe& from, const Vector& move) {
    const auto first_slope = dot<double>(from.gradient, move);
    for (double share = 1;;) {
      Vector point = from.point;
      add_scaled<double>(point, share, move);
      Probe probe = evaluate(std::move(point));
      const auto slope = dot<double>(probe.gradient, move);
      if (slope >= -0.25 * first_slope || over()) {
        return probe;
      }
      share *= first_slope / (first_slope - slope);
    }
  }

  static void learn_curvature(const Probe& from, const Probe& to, QuadraticModel& model) {
    const Vector move = difference(to.point, from.point);
    const Vector seen = difference(from.gradient, to.gradient);
    Vector expected(move.size());
    model.multiply(move, expected);
    const auto seen_bend = dot<double>(seen, move);
    const auto expected_bend = dot<double>(expected, move);
    if (expected_bend > kNegligible && seen_bend > 1e-6 * expected_bend) {
      model.add_outer(1 / seen_bend, seen);
      model.add_outer(-1 / expected_bend, expected);
    }
  }

  const ConcaveFunction& function_;
  double tolerance_;
  std::size_t evaluations_ = 0;
  Maximum found_;
};

}  // namespace

Maximum maximize_on_simplex(const ConcaveFunction& function, std::vector<double> start,
                            double tolerance) {
  return Search(function, tolerance).run(std::move(start));
}

}  // namespace hannan
