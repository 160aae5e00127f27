#include "hannan/game/headcount.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace hannan {
namespace {

/// Far tails are dropped before they reach the subnormal numbers, on which arithmetic is slow.
constexpr double kFarTail = 1e-150;

/// What each count of the remaining seats is worth, on average over what `seats` add to it. The
/// result lies at the start of `room`.
std::span<const double> average_out(std::span<const Chances> seats, std::span<const double> worth,
                                    std::span<double> room) {
  std::ranges::copy(worth, room.begin());
  std::size_t counts = worth.size();
  for (const Chances seat : seats) {
    --counts;
    for (std::size_t count = 0; count < counts; ++count) {
      const double mean = seat.out * room[count] + seat.in * room[count + 1];
      room[count] = mean < kFarTail ? 0 : mean;
    }
  }
  return room.first(counts);
}

/// Each half of the seats shares the work of averaging out the other half.
void expect_by_halves(std::span<const Chances> seats, std::span<const double> worth,
                      std::span<double> expectations, std::span<double> room) {
  if (seats.size() == 1) {
    expectations[0] = worth[0];
    return;
  }
  const auto front = seats.first(seats.size() / 2);
  const auto back = seats.subspan(front.size());
  const auto rest = room.subspan(seats.size());
  expect_by_halves(front, average_out(back, worth, room), expectations.first(front.size()), rest);
  expect_by_halves(back, average_out(front, worth, room), expectations.last(back.size()), rest);
}

}  // namespace

void expect_headcount(std::span<const Chances> seats, std::span<const double> worth,
                      std::span<double> expectations) {
  // Each level takes a number for each of its seats. Halves round up, so twice is not quite enough.
  thread_local std::vector<double> room;
  room.resize(3 * seats.size());
  expect_by_halves(seats, worth, expectations, room);
}

}  // namespace hannan
