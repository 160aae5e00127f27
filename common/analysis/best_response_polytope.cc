// With the opponent's payoffs B made positive, the polytope is {x >= 0 : Bx <= 1}, and each vertex
// but the origin is a strategy up to scale. A search over the bases that the lexicographic ratio
// test allows reaches every vertex, also where more constraints meet than there are dimensions.

#include "hannan/analysis/best_response_polytope.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <unordered_set>
#include <utility>

#include <boost/multiprecision/cpp_int.hpp>

#include "hannan/math/fraction.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

/// Limits on the search: bases, and products of machine words.
constexpr std::size_t kMaxBases = 100'000;
constexpr std::size_t kMaxWordProducts = 500'000'000;

std::uint64_t bit(std::size_t index) {
  return std::uint64_t{1} << index;
}

struct Ratio {
  Integer numerator;
  Integer denominator;
};

Ratio exact_ratio(double value) {
  const Fraction fraction = simple_fraction(value).value_or(Fraction{value, 1});
  int exponent = 0;
  const double mantissa = std::ldexp(std::frexp(fraction.numerator, &exponent), 53);
  exponent -= 53;
  const Integer numerator =
      static_cast<std::int64_t>(mantissa) * (Integer(1) << std::max(exponent, 0));
  const Integer denominator = Integer(static_cast<std::int64_t>(fraction.denominator))
                              << std::max(-exponent, 0);
  const Integer common = gcd(numerator, denominator);
  return {numerator / common, denominator / common};
}

/// For 0 < part <= whole, of any size.
double quotient(const Integer& part, const Integer& whole) {
  const auto shift = static_cast<int>(62 + msb(whole) - msb(part));
  // The last bit stands for the remainder, so the conversion rounds the right way.
  const std::uint64_t digits = static_cast<std::uint64_t>((part << shift) / whole) | 1U;
  return std::ldexp(static_cast<double>(digits), -shift);
}

/// Divides multiples of a positive number by it, with a product and a shift. Long division takes
/// several times as long.
class ExactDivisor {
 public:
  /// For multiples below 2^`bits` in size. Rounding the reciprocal up then adds less than 1.
  ExactDivisor(const Integer& divisor, std::size_t bits)
      : bits_(bits), reciprocal_((Integer(1) << bits) / divisor + 1) {}

  Integer divide(const Integer& multiple) const {
    Integer size = abs(multiple) * reciprocal_;
    size >>= bits_;
    // The copy leaves the product's room behind.
    return multiple < 0 ? -size : Integer(size);
  }

 private:
  std::size_t bits_;
  Integer reciprocal_;
};

/// A simplex tableau of integers. Row r reads `determinant * basic[r] + sum over c of
/// at(r, c) * cobasic[c] = at(r, columns)`. The variables are the own actions, then the slacks.
class Tableau {
 public:
  Tableau(std::span<const double> replies, std::size_t actions)
      : columns_(actions), basic_(replies.size() / actions), cobasic_(actions) {
    std::iota(cobasic_.begin(), cobasic_.end(), 0);
    std::iota(basic_.begin(), basic_.end(), actions);
    // Every strategy's best responses stay the same when all payoffs are shifted or scaled.
    std::vector<Ratio> ratios;
    Integer scale = 1;
    for (const double payoff : replies) {
      ratios.push_back(exact_ratio(payoff));
      scale = lcm(scale, ratios.back().denominator);
    }
    const auto whole = [&](const Ratio& ratio) {
      return ratio.numerator * (scale / ratio.denominator);
    };
    const Integer least = whole(ratios[std::ranges::min_element(replies) - replies.begin()]);
    for (std::size_t index = 0; index < ratios.size(); ++index) {
      cells_.push_back(whole(ratios[index]) - least + 1);
      if (index % actions == actions - 1) {
        cells_.emplace_back(1);
      }
    }
  }

  std::size_t columns() const { return columns_; }

  /// The work of a pivot, in products of machine words and their overhead.
  std::size_t pivot_cost() const {
    const std::size_t words = 2 + msb(determinant_) / 64;
    return cells_.size() * words * words;
  }

  /// A bit for each basic variable, once `row` has left and `column` has entered.
  std::uint64_t basis_after(std::size_t row, std::size_t column) const {
    std::uint64_t basis = bit(cobasic_[column]);
    for (const std::size_t variable : basic_) {
      basis |= variable == basic_[row] ? 0 : bit(variable);
    }
    return basis;
  }

  /// The row that first reaches zero as `column` grows. The polytope is bounded, so there is one.
  std::size_t leaving_row(std::size_t column) const {
    std::optional<std::size_t> first;
    for (std::size_t row = 0; row < basic_.size(); ++row) {
      if (at(row, column) > 0 && (!first || leaves_before(row, *first, column))) {
        first = row;
      }
    }
    return first.value_or(0);
  }

  /// Edmonds's integer pivoting, in which every division is exact.
  Tableau pivoted(std::size_t row, std::size_t column) const {
    const ExactDivisor divisor(determinant_, 2 * widest_cell_bits() + 1);
    Tableau next = *this;
    for (std::size_t r = 0; r < basic_.size(); ++r) {
      for (std::size_t c = 0; r != row && c <= columns_; ++c) {
        next.cells_[index(r, c)] =
            c == column ? -at(r, c)
                        : divisor.divide(at(r, c) * at(row, column) - at(r, column) * at(row, c));
      }
    }
    next.cells_[index(row, column)] = determinant_;
    next.determinant_ = at(row, column);
    std::swap(next.basic_[row], next.cobasic_[column]);
    return next;
  }

  /// A bit for each variable that is above zero, which tells the vertex from all others.
  std::uint64_t positive_variables() const {
    std::uint64_t variables = 0;
    for (std::size_t row = 0; row < basic_.size(); ++row) {
      variables |= at(row, columns_) > 0 ? bit(basic_[row]) : 0;
    }
    return variables;
  }

  PolytopeVertex vertex() const {
    std::vector<Integer> point(columns_);
    for (std::size_t row = 0; row < basic_.size(); ++row) {
      if (basic_[row] < columns_) {
        point[basic_[row]] = at(row, columns_);
      }
    }
    const Integer total = std::accumulate(point.begin(), point.end(), Integer(0));
    const std::uint64_t positive = positive_variables();
    PolytopeVertex vertex = {.strategy = {},
                             .support = positive & (bit(columns_) - 1),
                             .best_responses = ~(positive >> columns_) & (bit(basic_.size()) - 1)};
    for (const Integer& weight : point) {
      vertex.strategy.push_back(weight > 0 ? quotient(weight, total) : 0);
    }
    return vertex;
  }

 private:
  std::size_t index(std::size_t row, std::size_t column) const {
    return row * (columns_ + 1) + column;
  }
  const Integer& at(std::size_t row, std::size_t column) const {
    return cells_[index(row, column)];
  }

  std::size_t widest_cell_bits() const {
    std::size_t limbs = 0;
    for (const Integer& cell : cells_) {
      limbs = std::max<std::size_t>(limbs, cell.backend().size());
    }
    return limbs * Integer::backend_type::limb_bits;
  }

  /// The weight of any variable in a row.
  Integer weight(std::size_t row, std::size_t variable) const {
    const auto found = std::ranges::find(cobasic_, variable);
    if (found != cobasic_.end()) {
      return at(row, found - cobasic_.begin());
    }
    return basic_[row] == variable ? determinant_ : 0;
  }

  /// Ties in the ratio test fall as if each constraint were loosened by ever smaller amounts.
  bool leaves_before(std::size_t row, std::size_t other, std::size_t column) const {
    const auto compare = [&](const Integer& own, const Integer& others) {
      return (own * at(other, column)).compare(others * at(row, column));
    };
    int order = compare(at(row, columns_), at(other, columns_));
    for (std::size_t slack = columns_; order == 0; ++slack) {
      order = compare(weight(row, slack), weight(other, slack));
    }
    return order < 0;
  }

  std::size_t columns_;
  std::vector<std::size_t> basic_;
  std::vector<std::size_t> cobasic_;
  std::vector<Integer> cells_;
  Integer determinant_ = 1;
};

/// A step of the search that is yet to be taken. Steps from one tableau share it.
struct Step {
  std::shared_ptr<const Tableau> from;
  std::size_t row;
  std::size_t column;
};

}  // namespace

std::vector<PolytopeVertex> best_response_vertices(std::span<const double> replies,
                                                   std::size_t actions) {
  auto tableau = std::make_shared<const Tableau>(replies, actions);
  // At the origin, which is no strategy, the slacks are both the basis and all that is positive.
  std::unordered_set<std::uint64_t> bases = {tableau->positive_variables()};
  std::unordered_set<std::uint64_t> points = bases;
  std::vector<PolytopeVertex> vertices;
  std::queue<Step> steps;
  for (std::size_t work = 0; work <= kMaxWordProducts && bases.size() <= kMaxBases;) {
    if (points.insert(tableau->positive_variables()).second) {
      vertices.push_back(tableau->vertex());
    }
    for (std::size_t column = 0; column < tableau->columns(); ++column) {
      const std::size_t row = tableau->leaving_row(column);
      if (bases.insert(tableau->basis_after(row, column)).second) {
        steps.push({tableau, row, column});
        // Work counts once it is known of, so a hopeless search ends before it fills the memory.
        work += tableau->pivot_cost();
      }
    }
    if (steps.empty()) {
      return vertices;
    }
    tableau = std::make_shared<const Tableau>(
        steps.front().from->pivoted(steps.front().row, steps.front().column));
    steps.pop();
  }
  throw InputError("the search is at its limit of work after {} candidate strategies",
                   with_commas(vertices.size()));
}

}  // namespace hannan
