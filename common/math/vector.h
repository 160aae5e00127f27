#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "hannan/math/real.h"

// Sums and their kin over arrays of `Real`. The order of additions depends on the length alone,
// never on the machine's vector width. Functions that take a lambda are always inlined: passing
// its captures through memory would cost more than the whole of a short array.

namespace hannan {

/// Long arrays are folded as this many interleaved chains, which the compiler runs as vectors.
inline constexpr std::size_t kBlock = 8;

/// Calls `step(i)` for each `i` below `size`. No step may read what another writes.
///
/// Long arrays run as vectors. Short ones are better off without: setting up a vector loop costs
/// more than their arithmetic, and a vector load stalls on numbers that were just stored singly.
template <class Step>
[[gnu::always_inline]] inline void for_each_below(std::size_t size, Step step) {
  if (size < kBlock) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kBlock; ++i) {
      if (i == size) {
        return;
      }
      step(i);
    }
  } else {
#pragma omp simd
    for (std::size_t i = 0; i < size; ++i) {
      step(i);
    }
  }
}

/// Combines the `kBlock` values at `block` as a balanced tree.
template <class Real, class Combine>
Real fold_block(const Real* block, Combine combine) {
  return combine(combine(combine(block[0], block[4]), combine(block[2], block[6])),
                 combine(combine(block[1], block[5]), combine(block[3], block[7])));
}

/// Combines `start` with the terms below `size`, which is a multiple of `kBlock`.
template <class Real, class Term, class Combine>
[[gnu::always_inline]] inline Real fold_chains(std::size_t size, Real start, Term term,
                                               Combine combine) {
  std::array<Real, kBlock> chains{};
  chains.fill(start);
  for (std::size_t i = 0; i < size; i += kBlock) {
#pragma omp simd
    for (std::size_t chain = 0; chain < kBlock; ++chain) {
      chains[chain] = combine(chains[chain], term(i + chain));
    }
  }
  return fold_block(chains.data(), combine);
}

/// Combines `start` with `term(0)` to `term(size - 1)`. `start` must be neutral or idempotent.
template <class Real, class Term, class Combine>
[[gnu::always_inline]] inline Real fold(std::size_t size, Real start, Term term, Combine combine) {
  const std::size_t chained = size < 2 * kBlock ? 0 : size - size % kBlock;
  Real total = chained == 0 ? start : fold_chains(chained, start, term, combine);
  for (std::size_t i = chained; i < size; ++i) {
    total = combine(total, term(i));
  }
  return total;
}

inline constexpr auto kAdd = [](auto a, auto b) { return a + b; };

/// The sum of `term(i)` for each `i` below `size`.
template <class Real, class Term>
[[gnu::always_inline]] inline Real sum_of(std::size_t size, Term term) {
  return fold(size, Real{}, term, kAdd);
}

template <class Real>
inline Real sum(std::span<const Real> values) {
  return sum_of<Real>(values.size(), [=](std::size_t i) { return values[i]; });
}

template <class Real>
inline Real dot(std::span<const Real> a, std::span<const Real> b) {
  return sum_of<Real>(a.size(), [=](std::size_t i) { return a[i] * b[i]; });
}

/// The largest `term(i)` for an `i` below `size`, which is at least 1.
template <class Real, class Term>
[[gnu::always_inline]] inline Real maximum_of(std::size_t size, Term term) {
  return fold<Real>(size, term(0), term, [](Real a, Real b) { return larger(a, b); });
}

/// The largest of one or more values.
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

/// Sets `distribution` in proportion to `weight(i)`, which is never negative. Leaves it as it is
/// where every weight is zero.
template <class Real, class Weight>
[[gnu::always_inline]] inline void set_proportional(std::span<Real> distribution, Weight weight) {
  const Real total = sum_of<Real>(distribution.size(), weight);
  const Real scale = reciprocal_or_zero(total);
  const Mask<Real> has_weight = total > kNegligible;
  if (any(has_weight)) {
    for_each_below(distribution.size(), [=](std::size_t i) {
      distribution[i] = has_weight ? weight(i) * scale : distribution[i];
    });
  }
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
  for (std::size_t i = 0; i < scores.size(); ++i) {
    distribution[i] = exponential(step * (scores[i] - best));
  }
  normalize(distribution);
}

}  // namespace hannan
