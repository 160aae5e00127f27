#include "hannan/math/fraction.h"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "hannan/text/number.h"

namespace hannan {
namespace {

constexpr double kMaxDenominator = 1e6;
constexpr std::size_t kShortText = 8;

}  // namespace

std::optional<Fraction> simple_fraction(double value, double tolerance) {
  Fraction before = {1, 0};
  Fraction current = {std::floor(value), 1};
  double remainder = value - current.numerator;
  while (std::abs(current.value() - value) > tolerance) {
    const double term = std::floor(1 / remainder);
    remainder = 1 / remainder - term;
    const Fraction next = {term * current.numerator + before.numerator,
                           term * current.denominator + before.denominator};
    if (next.denominator > kMaxDenominator) {
      return std::nullopt;
    }
    before = std::exchange(current, next);
  }
  return current;
}

double snapped(double value, double tolerance) {
  const auto fraction = simple_fraction(value, tolerance);
  return fraction ? fraction->value() + 0.0 : value;
}

std::string exact_text(double value) {
  // Adding zero drops the sign of -0, and some releases of Gambit stumble over `e+`.
  std::string decimal = fmt::format("{}", value + 0.0);
  std::erase(decimal, '+');
  if (const auto fraction = decimal.size() > kShortText ? simple_fraction(value) : std::nullopt) {
    std::string ratio = fmt::format("{:.0f}/{:.0f}", fraction->numerator, fraction->denominator);
    if (ratio.size() + 4 < decimal.size()) {
      return ratio;
    }
  }
  return decimal;
}

std::string short_text(double value) {
  const std::string exact = exact_text(value);
  return exact.size() <= kShortText ? exact : rounded(value);
}

}  // namespace hannan
