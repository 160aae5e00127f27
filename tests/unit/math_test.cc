#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/math/random.h"
#include "hannan/math/range.h"
#include "hannan/math/stationary.h"

namespace hannan {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::Pointwise;
using Numbers = std::vector<double>;

TEST(Exponential, IsWithinTwoUnitsInTheLastPlaceOfTheSystems) {
  Random random(Seed::from_number(0));
  for (int draw = 0; draw < 100'000; ++draw) {
    const double x = (2 * random.uniform() - 1) * (draw % 2 == 0 ? 708 : 2);
    const double exact = std::exp(x);
    ASSERT_NEAR(exponential(x), exact, 2 * (std::nextafter(exact, HUGE_VAL) - exact)) << x;
  }
}

TEST(Exponential, IsOneAtZeroAndZeroFarBelow) {
  EXPECT_EQ(exponential(0.0), 1);
  for (const double x : {-709.0, -1e9, -1e300, -HUGE_VAL}) {
    EXPECT_EQ(exponential(x), 0) << x;
  }
}

TEST(Folds, TakeEveryTermAtEveryLength) {
  for (std::size_t size = 1; size < 10 * kBlock; ++size) {
    Numbers values(size);
    std::iota(values.begin(), values.end(), 1);
    EXPECT_EQ(sum<double>(values), size * (size + 1) / 2);
    EXPECT_EQ(dot<double>(values, values), size * (size + 1) * (2 * size + 1) / 6);
    for (std::size_t turn = 0; turn < size; ++turn) {
      std::ranges::rotate(values, values.begin() + 1);
      ASSERT_EQ(maximum<double>(values), size);
    }
  }
}

TEST(Softmax, DependsOnlyOnDifferencesOfScores) {
  Numbers distribution(3);
  set_softmax<double>(distribution, std::log(3), Numbers{1e15, 1e15 + 1, -1e15});
  EXPECT_THAT(distribution, Pointwise(DoubleNear(1e-15), Numbers{0.25, 0.75, 0}));
}

TEST(Proportions, StayAsTheyWereWhenNothingHasWeight) {
  Numbers distribution = {0.25, 0.75};
  set_proportional<double>(distribution, [](std::size_t) { return 1e-310; });
  EXPECT_THAT(distribution, ElementsAre(0.25, 0.75));
}

TEST(UnitScale, MapsARangeOntoZeroToOneAndAPointToZero) {
  EXPECT_EQ(UnitScale({-3, 5})(-1.0), 0.25);
  EXPECT_EQ(UnitScale({7, 7})(7.0), 0);
}

TEST(Seed, DerivesAnotherForEachPurposeAndIndex) {
  const Seed seed = Seed::from_number(1);
  EXPECT_EQ(seed.derive("seat", 1), Seed::from_number(1).derive("seat", 1));
  EXPECT_NE(seed.derive("seat", 1), seed.derive("seat", 2));
  EXPECT_NE(seed.derive("seat", 1), seed.derive("game", 1));
  EXPECT_NE(seed.derive("seat", 1), Seed::from_number(2).derive("seat", 1));
}

// The published first outputs of xoshiro256++ from the state (1, 2, 3, 4).
TEST(Random, IsXoshiro256PlusPlus) {
  Seed seed;
  for (std::size_t word = 0; word < 4; ++word) {
    seed.bytes.at(8 * word) = word + 1;
  }
  Random random(seed);
  for (const std::uint64_t expected : {41'943'041ULL, 58'720'359ULL, 3'588'806'011'781'223ULL}) {
    EXPECT_EQ(random.bits(), expected);
  }
}

TEST(Random, SamplesEachIndexOverExactlyItsShareOfTheUnitInterval) {
  constexpr int kSteps = 1024;
  Random random(Seed::from_number(0));
  for (std::size_t size = 1; size < 300; size += 1 + size / 20) {
    // Sixty-fourths add exactly, and leave many indices with nothing.
    Numbers distribution(size);
    for (int share = 0; share < 64; ++share) {
      distribution[random.below(size)] += 1.0 / 64;
    }
    Numbers drawn(size);
    for (int step = 0; step < kSteps; ++step) {
      drawn.at(inverse_cdf<double>(distribution, 1.0 * step / kSteps)) += 1.0 / kSteps;
    }
    ASSERT_EQ(drawn, distribution);
  }
}

// A coordinate of a uniform point of the triangle is above 1/2 with probability 1/4. Normalising
// three uniform draws would give 1/6.
TEST(Random, DrawsUniformlyFromTheSimplex) {
  constexpr int kDraws = 40'000;
  Random random(Seed::from_number(0));
  Numbers above_half(3);
  for (int draw = 0; draw < kDraws; ++draw) {
    const Numbers point = random.simplex_point(3);
    ASSERT_NEAR(sum<double>(point), 1, 1e-15);
    for (std::size_t i = 0; i < 3; ++i) {
      above_half[i] += indicator<double>(point[i] > 0.5) / kDraws;
    }
  }
  EXPECT_THAT(above_half, ::testing::Each(DoubleNear(0.25, 0.01)));
}

Numbers stationary_of(Numbers chain) {
  Numbers stationary(std::lround(std::sqrt(chain.size())));
  solve_stationary<double>(chain, stationary);
  return stationary;
}

void expect_stationary(const Numbers& chain) {
  const Numbers stationary = stationary_of(chain);
  const std::size_t size = stationary.size();
  Numbers next(size);
  for (std::size_t from = 0; from < size; ++from) {
    add_scaled<double>(next, stationary[from], std::span(chain).subspan(from * size));
  }
  ASSERT_THAT(stationary, ::testing::Each(::testing::Ge(0)));
  ASSERT_NEAR(sum<double>(stationary), 1, 1e-14);
  ASSERT_THAT(next, Pointwise(DoubleNear(1e-14), stationary));
}

TEST(Stationary, SolvesChainsWorkedByHand) {
  EXPECT_THAT(stationary_of({1}), ElementsAre(1));
  EXPECT_THAT(stationary_of({0.9, 0.1, 0.3, 0.7}),
              Pointwise(DoubleNear(1e-15), Numbers{0.75, 0.25}));
  EXPECT_THAT(stationary_of({1, 1e-200, 3e-200, 1}),
              Pointwise(DoubleNear(1e-15), Numbers{0.75, 0.25}));
  // The first state drains into a cycle of the other two.
  EXPECT_THAT(stationary_of({0.5, 0.5, 0, 0, 0, 1, 0, 1, 0}), ElementsAre(0, 0.5, 0.5));
}

TEST(Stationary, SolvesEveryDeterministicChainOfFourStates) {
  for (std::size_t code = 0; code < 256; ++code) {
    Numbers chain(16);
    for (std::size_t from = 0; from < 4; ++from) {
      chain[4 * from + ((code >> (2 * from)) & 3U)] = 1;
    }
    expect_stationary(chain);
  }
}

// At the larger scales most entries underflow, and the chain falls apart into closed classes.
TEST(Stationary, SolvesChainsThatAreAllButReducible) {
  Random random(Seed::from_number(0));
  for (const double scale : {1.0, 300.0, 3000.0, 1e9}) {
    for (int draw = 0; draw < 300; ++draw) {
      const std::size_t size = 2 + random.below(40);
      Numbers chain(size * size);
      Numbers scores(size);
      for (std::size_t from = 0; from < size; ++from) {
        std::ranges::generate(scores, [&] { return random.uniform(); });
        set_softmax<double>(std::span(chain).subspan(from * size, size), scale, scores);
      }
      expect_stationary(chain);
    }
  }
}

}  // namespace
}  // namespace hannan
