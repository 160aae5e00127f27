#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

// Update rules, sampling and accounts are written once, over a type `Real`: `double` for one run,
// or `Lanes` for as many runs as fit a vector register. Both have the arithmetic operators,
// comparisons and `?:`; this header holds the few operations that differ. Each lane gets, bit for
// bit, the result that a `double` would.

namespace hannan {

#ifdef __AVX512F__
inline constexpr std::size_t kVectorBytes = 64;
#elif defined(__AVX__)
inline constexpr std::size_t kVectorBytes = 32;
#else
inline constexpr std::size_t kVectorBytes = 16;
#endif

using Lanes [[gnu::vector_size(kVectorBytes)]] = double;
using WordLanes [[gnu::vector_size(kVectorBytes)]] = std::uint64_t;

template <class Real>
inline constexpr std::size_t kLanes = std::is_arithmetic_v<Real> ? 1 : kVectorBytes / 8;

/// An unsigned 64-bit integer in each lane of `Real`: an action, or random bits.
template <class Real>
using Word = std::conditional_t<kLanes<Real> == 1, std::uint64_t, WordLanes>;

/// A value for each lane of `Real`.
template <class Real, class T>
using PerLane = std::array<T, kLanes<Real>>;

/// The result of comparing two `Real`s.
template <class Real>
using Mask = decltype(std::declval<Real>() < std::declval<Real>());

/// `value` in every lane.
template <class T, class Scalar>
constexpr T broadcast(Scalar value) {
  return value - T{};
}

template <class T>
auto lane_of(const T& value, [[maybe_unused]] std::size_t lane) {
  if constexpr (std::is_arithmetic_v<T>) {
    return value;
  } else {
    return value[lane];
  }
}

template <class T, class Scalar>
void set_lane(T& target, [[maybe_unused]] std::size_t lane, Scalar value) {
  if constexpr (std::is_arithmetic_v<T>) {
    target = value;
  } else {
    target[lane] = value;
  }
}

/// Copies one lane of each of `values` to `scalars`.
template <class T, class Scalar>
void read_lane(std::span<const T> values, std::size_t lane, std::span<Scalar> scalars) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    scalars[i] = lane_of(values[i], lane);
  }
}

/// Copies `scalars` to one lane of each of `values`.
template <class T, class Scalar>
void write_lane(std::span<T> values, std::size_t lane, std::span<const Scalar> scalars) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    set_lane(values[i], lane, scalars[i]);
  }
}

/// A comparison of `Lanes` as one word, with a byte for each lane from the lowest: 255 where it
/// holds, and 0 elsewhere.
inline std::uint64_t lane_bytes(Mask<Lanes> mask) {
  static_assert(std::endian::native == std::endian::little);
  using Bytes [[gnu::vector_size(kLanes<Lanes>)]] = std::int8_t;
  const Bytes bytes = __builtin_convertvector(mask, Bytes);
  std::uint64_t word = 0;
  std::memcpy(&word, &bytes, sizeof bytes);
  return word;
}

/// Whether a comparison holds in some lane.
template <class T>
bool any(const T& mask) {
  if constexpr (std::is_arithmetic_v<T>) {
    return mask;
  } else {
    return lane_bytes(mask) != 0;
  }
}

/// Whether a comparison holds in every lane.
template <class T>
bool all(const T& mask) {
  return !any(!mask);
}

/// 1 where a comparison holds, and 0 elsewhere.
template <class T, class Condition>
T indicator(const Condition& mask) {
  return mask ? T{} + 1 : T{};
}

template <class T>
T larger(T a, T b) {
  return a > b ? a : b;
}

template <class T>
T smaller(T a, T b) {
  return a < b ? a : b;
}

template <class Real>
Real positive_part(Real x) {
  return larger(x, Real{});
}

template <class Real>
Real square_root(Real x) {
  for (std::size_t lane = 0; lane < kLanes<Real>; ++lane) {
    set_lane(x, lane, std::sqrt(lane_of(x, lane)));
  }
  return x;
}

/// `value(lane)` in each lane.
template <class Real, class Value>
[[gnu::always_inline]] inline Real by_lane(Value value) {
  return [&]<std::size_t... kLane>(std::index_sequence<kLane...>) {
    return Real{value(kLane)...};
  }(std::make_index_sequence<kLanes<Real>>());
}

/// `values[index]`, where each lane has its own index.
template <class Real>
Real pick(std::span<const Real> values, Word<Real> index) {
  return by_lane<Real>(
      [&](std::size_t lane) { return lane_of(values[lane_of(index, lane)], lane); });
}

/// `values[index] += amount`, where each lane has its own index.
template <class Real>
void add_at(std::span<Real> values, Word<Real> index, double amount) {
  for (std::size_t lane = 0; lane < kLanes<Real>; ++lane) {
    Real& value = values[lane_of(index, lane)];
    set_lane(value, lane, lane_of(value, lane) + amount);
  }
}

/// Calls `visit(i, share)` once for each lane, with that lane's `index` as `i` and a `share` that
/// is 1 in that lane and 0 in the others.
template <class Real, class Visit>
void for_each_index(Word<Real> index, Visit visit) {
  for (std::size_t lane = 0; lane < kLanes<Real>; ++lane) {
    Real share{};
    set_lane(share, lane, 1.0);
    visit(lane_of(index, lane), share);
  }
}

/// e^x for x up to 709, within two units in the last place, and 0 below -708. It uses only + and
/// *, so unlike the system's it gives the same bits in every lane and on every machine.
template <class Real>
Real exponential(Real x) {
  constexpr double kLog2OfE = 0x1.71547652b82fep0;  // NOLINT(modernize-use-std-numbers): exact bits
  constexpr double kLn2High = 0x1.62e42feep-1;      // NOLINT(modernize-use-std-numbers): 32 bits
  constexpr double kLn2Low = 0x1.a39ef35793c76p-33;
  // Adding this rounds to a whole number, which is left in the low bits.
  constexpr double kRounder = 0x1.8p52;

  // x = k ln 2 + r with |r| <= ln 2 / 2, so e^x = 2^k e^r.
  const Real shifted = x * kLog2OfE + kRounder;
  const Real k = shifted - kRounder;
  const Real r = (x - k * kLn2High) - k * kLn2Low;

  // Taylor's series to the 13th power, by Horner's rule.
  Real series{};
  double factorial = 6'227'020'800;
#pragma GCC unroll 13
  for (int power = 13; power > 0; --power) {
    series = (series + 1 / factorial) * r;
    factorial /= power;
  }
  const auto two_to_k = std::bit_cast<Real>((std::bit_cast<Word<Real>>(shifted) + 1023) << 52U);
  return x < -708.0 ? Real{} : (series + 1.0) * two_to_k;
}

}  // namespace hannan
