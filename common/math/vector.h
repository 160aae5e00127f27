#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "hannan/math/real.h"

// Sums and their kin over arrays of `Real`. The order of additions depends on the length alone,
// never on the machine's vector width. Functions that take a lambda are always inlined: passing
// its captures through memory would cost more than the whole of a short array.

namespace hannan {

/// Long arrays are folded as this many interleaved chains, which the compiler runs as vectors.
inline constexpr std::size_t kBlock = 8;

/// Calls `step(i)`, in order, for each `i` below a `size` of at most `kBlock`.
template <class Step>
[[gnu::always_inline]] inline void for_each_of_few(std::size_t size, Step step) {
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kBlock; ++i) {
    if (i == size) {
      return;
    }
    step(i);
  }
}

/// Calls `step(i)` for each `i` below `size`. No step may read what another writes.
///
/// Whole blocks run as vectors, and the rest singly, here and in `fold` alike: a vector load stalls
/// on numbers that were just stored in another way.
template <class Step>
[[gnu::always_inline]] inline void for_each_below(std::size_t size, Step step) {
  const std::size_t blocked = size - size % kBlock;
  for (std::size_t first = 0; first < blocked; first += kBlock) {
#pragma omp simd
    for (std::size_t i = 0; i < kBlock; ++i) {
      step(first + i);
    }
  }
  for_each_of_few(size - blocked, [&](std::size_t i) { step(blocked + i); });
}

/// Calls `visit(i)`, in order, for each value that is positive in some lane.
template <class Real, class Visit>
[[gnu::always_inline]] inline void for_each_positive(std::span<const Real> values, Visit visit) {
  std::size_t i = 0;
  if constexpr (kLanes<Real> == 1) {
    // Most of a long strategy is often zero, so look at a vector's worth at a time.
    for (; values.size() >= 2 * kBlock && i + kLanes<Lanes> <= values.size(); i += kLanes<Lanes>) {
      Lanes some;
      std::memcpy(&some, &values[i], sizeof some);
      for (auto left = lane_bytes(some > 0.0) & 0x0101010101010101; left != 0; left &= left - 1) {
        visit(i + static_cast<std::size_t>(std::countr_zero(left)) / 8);
      }
    }
  }
  for (; i < values.size(); ++i) {
    if (any(values[i] > 0.0)) {
      visit(i);
    }
  }
}

template <std::size_t kSize, class Work>
[[gnu::flatten]] inline auto at_size(Work work) {
  return work(kSize);
}

/// Calls `work(size)`. Most games have two to four actions, and a loop that short costs more to
/// run than its arithmetic, so `work` and all that it calls are compiled for each of those too.
template <class Work>
[[gnu::always_inline]] inline auto unrolled(std::size_t size, Work work) {
  switch (size) {
    case 2:
      return at_size<2>(work);
    case 3:
      return at_size<3>(work);
    case 4:
      return at_size<4>(work);
    default:
      return work(size);
  }
}

/// Combines the `kBlock` values at `block` as a balanced tree.
template <class Real, class Combine>
Real fold_block(const Real* block, Combine combine) {
  return combine(combine(combine(block[0], block[4]), combine(block[2], block[6])),
                 combine(combine(block[1], block[5]), combine(block[3], block[7])));
}

/// Chains of `double`s make one vector. Chains of lanes each keep a register.
template <class Real, class Step>
[[gnu::always_inline]] inline void for_each_chain(Step step) {
  if constexpr (kLanes<Real> == 1) {
    for_each_below(kBlock, step);
  } else {
    for_each_of_few(kBlock, step);
  }
}

/// Combines the terms below `size`, which is a positive multiple of `kBlock`.
template <class Real, class Term, class Combine>
[[gnu::always_inline]] inline Real fold_chains(std::size_t size, Term term, Combine combine) {
  std::array<Real, kBlock> chains;
  for_each_chain<Real>([&](std::size_t chain) { chains[chain] = term(chain); });
  for (std::size_t i = kBlock; i < size; i += kBlock) {
    for_each_chain<Real>(
        [&](std::size_t chain) { chains[chain] = combine(chains[chain], term(i + chain)); });
  }
  return fold_block(chains.data(), combine);
}

/// Combines `term(0)` to `term(size - 1)`, asking for each once. Gives 0 if there is none.
template <class Real, class Term, class Combine>
[[gnu::always_inline]] inline Real fold(std::size_t size, Term term, Combine combine) {
  if (size == 0) {
    return Real{};
  }
  const std::size_t begun = size < kBlock ? 1 : size - size % kBlock;
  Real total = size < kBlock ? term(0) : fold_chains<Real>(begun, term, combine);
  for_each_of_few(size - begun, [&](std::size_t i) { total = combine(total, term(begun + i)); });
  return total;
}

inline constexpr auto kAdd = [](auto a, auto b) { return a + b; };

/// The sum of `term(i)` for each `i` below `size`.
template <class Real, class Term>
[[gnu::always_inline]] inline Real sum_of(std::size_t size, Term term) {
  return fold<Real>(size, term, kAdd);
}

template <class Real>
inline Real sum(std::span<const Real> values) {
  return sum_of<Real>(values.size(), [=](std::size_t i) { return values[i]; });
}

template <class Real>
[[gnu::always_inline]] inline Real dot(std::span<const Real> a, std::span<const Real> b) {
  return sum_of<Real>(a.size(), [=](std::size_t i) { return a[i] * b[i]; });
}

/// The largest `term(i)` for an `i` below `size`, or 0 if there is none.
template <class Real, class Term>
[[gnu::always_inline]] inline Real maximum_of(std::size_t size, Term term) {
  return fold<Real>(size, term, [](Real a, Real b) { return larger(a, b); });
}

template <class Real>
Real maximum(std::span<const Real> values) {
  return maximum_of<Real>(values.size(), [=](std::size_t i) { return values[i]; });
}

/// target += factor * values
template <class Real>
inline void add_scaled(std::span<Real> target, Real factor, std::span<const Real> values) {
  for_each_below(target.size(), [=](std::size_t i) { target[i] += factor * values[i]; });
}

/// Below this, a sum of weights counts as zero: its reciprocal could overflow.
inline constexpr double kNegligible = 1e-300;

/// 1/x for a positive x, and 0 for a negligible one.
template <class Real>
Real reciprocal_or_zero(Real x) {
  return x > kNegligible ? 1.0 / larger(x, broadcast<Real>(kNegligible)) : Real{};
}

template <class Real = double>
std::vector<Real> uniform_distribution(std::size_t size) {
  return std::vector<Real>(size, broadcast<Real>(1.0 / static_cast<double>(size)));
}

/// Sets `distribution` in proportion to `weight(i)`, which is never negative and sums to `total`.
/// Leaves it as it is where every weight is zero.
template <class Real, class Weight>
[[gnu::always_inline]] inline void set_proportional(std::span<Real> distribution, Weight weight,
                                                    Real total) {
  if (const Mask<Real> has_weight = total > kNegligible; any(has_weight)) {
    const Real scale = 1.0 / total;
    for_each_below(distribution.size(), [=](std::size_t i) {
      distribution[i] = has_weight ? weight(i) * scale : distribution[i];
    });
  }
}

template <class Real, class Weight>
[[gnu::always_inline]] inline void set_proportional(std::span<Real> distribution, Weight weight) {
  set_proportional(distribution, weight, sum_of<Real>(distribution.size(), weight));
}

/// Scales weights that are not negative so that they sum to 1.
template <class Real>
void normalize(std::span<Real> weights) {
  set_proportional(weights, [=](std::size_t i) { return weights[i]; });
}

/// Sets `distribution` in proportion to exp(step * score), for scores of any size.
template <class Real>
void set_softmax(std::span<Real> distribution, double step, std::span<const Real> scores) {
  const Real best = maximum(scores);
  const Real total = sum_of<Real>(scores.size(), [=](std::size_t i) {
    return distribution[i] = exponential(step * (scores[i] - best));
  });
  set_proportional(distribution, [=](std::size_t i) { return distribution[i]; }, total);
}

}  // namespace hannan
