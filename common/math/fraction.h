#pragma once

#include <optional>
#include <string>

// People write payoffs such as 0.1 and 1/3, which a double only comes near. These functions find
// the number that was meant.

namespace hannan {

/// Two whole numbers in lowest terms. The denominator is from 1 to a million.
struct Fraction {
  double numerator = 0;
  double denominator = 1;

  double value() const { return numerator / denominator; }
};

/// The first convergent of a finite `value` that is within `tolerance` of it, once rounded.
std::optional<Fraction> simple_fraction(double value, double tolerance = 0);

/// A computed `value` without its rounding error, if a simple fraction is within `tolerance`.
double snapped(double value, double tolerance);

/// Text that `parse_number` reads back as the same double: `3`, `0.1`, `1/3` or `1e20`.
std::string exact_text(double value);

/// The exact text if that is short enough for a table, and four significant digits otherwise.
std::string short_text(double value);

}  // namespace hannan
