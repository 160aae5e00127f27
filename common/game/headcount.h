#pragma once

#include <span>

namespace hannan {

/// The chances that one seat adds nothing to a count, and that it adds one. What they leave of 1 is
/// the chance that it makes the whole outcome worthless.
struct Chances {
  double out = 0;
  double in = 0;
};

/// Sets each seat's expectation of `worth[k]`, where k counts the other seats that are in and
/// all draw independently. `worth` has an entry from 0 to 1 for each k below the number of seats.
///
/// Takes O(seats^2) for all seats together. It never subtracts or divides, so errors stay small.
void expect_headcount(std::span<const Chances> seats, std::span<const double> worth,
                      std::span<double> expectations);

}  // namespace hannan
