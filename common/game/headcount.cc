#include "hannan/game/headcount.h"

#include <cstddef>

namespace hannan {
namespace {

/// Far tails are dropped before they reach the subnormal numbers, on which arithmetic is slow.
constexpr double kFarTail = 1e-150;

/// What each count of the remaining seats is worth, on average over what `seats` add to it.
std::vector<double> average_out(std::span<const Chances> seats, std::span<const double> worth) {
  std::vector<double> rest(worth.begin(), worth.end());
  for (const Chances seat : seats) {
    for (std::size_t count = 0; count + 1 < rest.size(); ++count) {
      const double mean = seat.out * rest[count] + seat.in * rest[count + 1];
      rest[count] = mean < kFarTail ? 0 : mean;
    }
    rest.pop_back();
  }
  return rest;
}

/// Each half of the seats shares the work of averaging out the other half.
void append_expectations(std::span<const Chances> seats, std::span<const double> worth,
                         std::vector<double>& expectations) {
  if (seats.size() == 1) {
    expectations.push_back(worth[0]);
    return;
  }
  const auto front = seats.first(seats.size() / 2);
  const auto back = seats.subspan(front.size());
  append_expectations(front, average_out(back, worth), expectations);
  append_expectations(back, average_out(front, worth), expectations);
}

}  // namespace

std::vector<double> expect_headcount(std::span<const Chances> seats,
                                     std::span<const double> worth) {
  std::vector<double> expectations;
  expectations.reserve(seats.size());
  append_expectations(seats, worth, expectations);
  return expectations;
}

}  // namespace hannan
