#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "hannan/math/real.h"
#include "hannan/math/seed.h"
#include "hannan/math/vector.h"

namespace hannan {

/// The index at which the running sum of `distribution` first passes `uniform`. It counts, and
/// never branches on the draw, which could not be foreseen.
template <class Real>
Word<Real> inverse_cdf(std::span<const Real> distribution, Real uniform) {
  Real running{};
  Word<Real> index{};
  if (distribution.size() <= 4 * kBlock) {
    for (const Real& share : distribution.first(distribution.size() - 1)) {
      running += share;
      index += indicator<Word<Real>>(running <= uniform);
    }
    return index;
  }

  // Skip whole blocks first: their sums do not wait for one another as a running sum does.
  Real before{};
  for (std::size_t next = kBlock; next < distribution.size(); next += kBlock) {
    running += fold_block(&distribution[next - kBlock], kAdd);
    index += indicator<Word<Real>>(running <= uniform) * kBlock;
    before = running <= uniform ? running : before;
  }

  const auto last = broadcast<Word<Real>>(distribution.size() - 1);
  const Word<Real> first = index;
  for (std::size_t offset = 0; offset + 1 < kBlock; ++offset) {
    before += pick(distribution, smaller(first + offset, last));
    index += indicator<Word<Real>>(before <= uniform);
  }
  return smaller(index, last);
}

/// A random stream in each lane of `Real`: Blackman and Vigna's xoshiro256++. Every method takes a
/// fixed number of draws, so lanes stay in step with runs of their own.
template <class Real = double>
class Random {
 public:
  /// One seed for each lane.
  explicit Random(std::span<const Seed> seeds) {
    for (std::size_t lane = 0; lane < kLanes<Real>; ++lane) {
      for (std::size_t i = 0; i < state_.size(); ++i) {
        set_lane(state_[i], lane, seeds[lane].word(i));
      }
    }
  }

  explicit Random(const Seed& seed)
    requires(kLanes<Real> == 1)
      : Random(std::span(&seed, 1)) {}

  Word<Real> bits() {
    auto& [a, b, c, d] = state_;
    const Word<Real> result = rotate(a + d, 23) + a;
    const Word<Real> carried = b << 17U;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= carried;
    d = rotate(d, 45);
    return result;
  }

  /// Uniform on [0, 1), with 52 bits.
  Real uniform() {
    constexpr auto kOne = std::bit_cast<std::uint64_t>(1.0);
    return std::bit_cast<Real>((bits() >> 12U) | kOne) - 1.0;
  }

  /// Uniform on 0 to `count` - 1, for a `count` up to 2^20, with a bias under 2^-24.
  Word<Real> below(std::size_t count) { return ((bits() >> 20U) * count) >> 44U; }

  /// An index with the given probabilities.
  Word<Real> sample(std::span<const Real> distribution) {
    return unrolled(distribution.size(), [=, drawn = uniform()](std::size_t size) {
      return inverse_cdf(distribution.first(size), drawn);
    });
  }

  /// Fills `point` uniformly from the simplex (Dirichlet with every parameter 1): the gaps between
  /// sorted uniform draws.
  void fill_simplex(std::span<Real> point) {
    for (Real& cut : point) {
      cut = uniform();
    }
    point.back() = broadcast<Real>(1.0);
    sort_each_lane(point);
    for (std::size_t i = point.size() - 1; i > 0; --i) {
      point[i] -= point[i - 1];
    }
  }

  std::vector<Real> simplex_point(std::size_t size) {
    std::vector<Real> point(size);
    fill_simplex(point);
    return point;
  }

 private:
  static Word<Real> rotate(Word<Real> word, unsigned by) {
    return (word << by) | (word >> (64 - by));
  }

  static void sort_each_lane(std::span<Real> values) {
    if constexpr (kLanes<Real> == 1) {
      std::ranges::sort(values);
    } else {
      std::vector<double> column(values.size());
      for (std::size_t lane = 0; lane < kLanes<Real>; ++lane) {
        read_lane<Real, double>(values, lane, column);
        std::ranges::sort(column);
        write_lane<Real, double>(values, lane, column);
      }
    }
  }

  std::array<Word<Real>, 4> state_{};
};

}  // namespace hannan
