// Deviation sets, their fixed points, and the search for the best mixture.

#include <cmath>
#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/analysis/nash_map.h"
#include "hannan/math/deviations/catalog.h"
#include "hannan/math/deviations/families.h"
#include "hannan/math/fixed_point.h"
#include "hannan/math/maximize.h"
#include "hannan/math/quadratic_model.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pointwise;
using Numbers = std::vector<double>;

Numbers image_under(const DeviationSet& deviations, std::size_t map, const Numbers& point) {
  Numbers image(point.size());
  deviations.apply(map, point, image);
  return image;
}

std::vector<DeviationSet> sample_sets() {
  return {load_deviations("constant+pairs+identity+nudge+power", Simplex{4}),
          load_deviations("constant+pairs", Simplex{1}),
          load_deviations("constant+nudge", Box{{{0, 1}, {-5, 2}, {3, 3}}}),
          load_deviations("constant+nudge+identity", Ball{{1, -2}, 3})};
}

TEST(Deviations, APairMapMovesOneCoordinateOntoAnother) {
  const DeviationSet pairs = pair_maps(Simplex{3});
  const std::vector<std::string> names = {"a", "b", "c"};
  ASSERT_EQ(pairs.size(), 6);
  EXPECT_EQ(pairs.name(3, names), "b -> c");
  EXPECT_THAT(image_under(pairs, 3, {0.5, 0.25, 0.25}), ElementsAre(0.5, 0, 0.5));
}

TEST(Deviations, StayInTheSetAndTheirSumsAgreeWithOneMapAtATime) {
  Random random(Seed::from_number(1));
  for (const DeviationSet& deviations : sample_sets()) {
    const ConvexSet& set = deviations.domain().factors()[0];
    const Numbers point = random_point(set, random);
    const Numbers gradient = random_point(set, random);
    const Numbers weights = random.simplex_point(deviations.size());
    Numbers expected_move(point.size());
    Numbers expected_gains;
    for (std::size_t map = 0; map < deviations.size(); ++map) {
      Numbers move = image_under(deviations, map, point);
      EXPECT_TRUE(contains(set, move, 1e-14));
      add_scaled<double>(move, -1, point);
      add_scaled<double>(expected_move, weights[map], move);
      expected_gains.push_back(dot<double>(gradient, move));
    }
    Numbers move(point.size());
    Numbers gains(deviations.size());
    deviations.set_move(weights, point, move);
    deviations.set_gains(point, gradient, gains);
    EXPECT_THAT(move, Pointwise(DoubleNear(1e-13), expected_move));
    EXPECT_THAT(gains, Pointwise(DoubleNear(1e-13), expected_gains));
  }
}

TEST(Deviations, ThatDoNotSuitTheSetAreRefusedWithAnAlternative) {
  const auto error = [](const char* spec) {
    return input_error([&] { load_deviations(spec, Box{std::vector(13, Range{0, 1})}); });
  };
  EXPECT_THAT(error("pairs"), HasSubstr("need a simplex"));
  EXPECT_THAT(error("constant"), HasSubstr("try nudge"));
  EXPECT_THAT(error("identity+nugde"), HasSubstr("did you mean \"nudge\""));
}

TEST(AffineMaps, AreRefusedUnlessTheWholeSetStaysInside) {
  // An eighth of a turn keeps a disc, and takes the corners of a square out of it.
  const double c = std::sqrt(0.5);
  const std::vector<AffineMap> turn = {{"turn", {{c, -c}, {c, c}}, {}}};
  EXPECT_EQ(affine_maps("f", Ball{{0, 0}, 1}, turn).size(), 1);
  EXPECT_THAT(input_error([&] { affine_maps("f", Box{{{-1, 1}, {-1, 1}}}, turn); }),
              HasSubstr("f: map \"turn\": it takes (1, -1) to (1.414214, 0)"));
  EXPECT_THAT(input_error([&] { affine_maps("f", Simplex{2}, turn); }), HasSubstr("outside"));

  // The farthest image of the disc is at (0.8, 0.6), or just beyond it.
  const auto lifted = [](double height) {
    return affine_maps("f", Ball{{0, 0}, 1}, {{"lift", {{0.8, 0}, {0, 0}}, {0, height}}});
  };
  EXPECT_EQ(lifted(0.6).size(), 1);
  EXPECT_THAT(input_error([&] { lifted(0.601); }), HasSubstr("out of it"));
}

DeviationSet maps_from_file(const std::string& text) {
  const std::string path = ::testing::TempDir() + "hannan-affine-maps.json";
  std::ofstream(path) << text;
  return load_deviations(path, Simplex{2});
}

TEST(AffineMaps, AreReadFromAFileRowByRow) {
  const DeviationSet maps = maps_from_file(
      R"({"maps": [{"name": "leak", "matrix": [["3/4", 0], [0.25, 1]]}, {"Offset": [1, 0]}]})");
  EXPECT_EQ(maps.name(0, {}), "leak");
  EXPECT_THAT(image_under(maps, 0, {1, 0}), ElementsAre(0.75, 0.25));
  EXPECT_THAT(image_under(maps, 1, {0, 1}), ElementsAre(1, 0));
}

TEST(AffineMaps, AFileMayHaveComments) {
  const DeviationSet maps = maps_from_file("// To the first corner.\n{\"offset\": [1, 0]}");
  EXPECT_THAT(image_under(maps, 0, {0, 1}), ElementsAre(1, 0));
}

TEST(AffineMaps, ABadFileIsRefusedWithTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"{\n\"matrix\": [[1, 0]", "maps.json:2: this is not valid JSON"},
      {R"({"offset": [1, 0], "offset": [0, 1]})", "given twice"},
      {R"([{"offset": [1, 0]}, {"name": "b"}])", "[1]: a map needs"},
      {R"({"matrx": [[1]]})", "did you mean \"matrix\""},
      {R"({"matrix": [[1, 0], [0]]})", "row 1 of the matrix has 1 number"},
      {R"({"offset": [1, "x"]})",
       R"(offset[1]: expected a number such as 3, -0.5 or "1/3", within 1e+100 of zero, found "x")"},
      {"[]", "has no maps"},
      {std::string(100, '['), "nest"}};
  for (const auto& file : cases) {
    EXPECT_THAT(input_error([&] { maps_from_file(file.first); }), HasSubstr(file.second));
  }
}

Numbers fixed_point_of(const DeviationSet& deviations, const Numbers& weights, Numbers guess) {
  EXPECT_LE(FixedPointSolver(deviations).solve(weights, guess, 1e-12), 1e-12);
  return guess;
}

TEST(FixedPoints, OfPairMapsBalanceTheFlows) {
  EXPECT_THAT(fixed_point_of(pair_maps(Simplex{2}), {0.75, 0.25}, {1, 0}),
              Pointwise(DoubleNear(1e-15), {0.25, 0.75}));
}

TEST(FixedPoints, OfAnAffineMapAreFoundWhenThereAreMany) {
  const DeviationSet mirror =
      affine_maps("f", Box{{{0, 1}, {0, 1}}}, {{"mirror", {{0, 1}, {1, 0}}, {}}});
  const Numbers point = fixed_point_of(mirror, {1}, {1, 0.5});
  EXPECT_NEAR(point[0], point[1], 1e-12);
}

TEST(FixedPoints, OfASteepMapAreFoundFromEveryGuess) {
  const auto cliff = [](auto point, auto image) {
    image[0] = 0.3 - 0.3 * std::tanh(500 * (point[0] - 0.3));
  };
  const DeviationSet map = custom_maps("f", ProductSet(Box{{{0, 1}}}), {{"cliff", cliff}});
  for (int guess = 0; guess <= 20; ++guess) {
    EXPECT_NEAR(fixed_point_of(map, {1}, {guess / 20.0})[0], 0.3, 1e-12);
  }
}

// Row's (3/7, 4/7) and Column's (2/7, 5/7) each make the other indifferent.
TEST(FixedPoints, OfNashsMapAreEquilibria) {
  const auto game = table_game({2, 2}, {{3, -1, -2, 1}, {-3, 1, 2, -1}});
  const Numbers profile = fixed_point_of(nash_map(game), {1}, {1, 0, 1, 0});
  EXPECT_THAT(profile, Pointwise(DoubleNear(1e-9), {3.0 / 7, 4.0 / 7, 2.0 / 7, 5.0 / 7}));
  EXPECT_NEAR(nash_gap(*game, profile), 0, 1e-9);
  EXPECT_EQ(nash_gap(*game, Numbers{1, 0, 1, 0}), 4);
}

TEST(QuadraticModel, StepsToTheProjectionWhenItsMatrixIsTheIdentity) {
  Random random(Seed::from_number(2));
  for (int run = 0; run < 100; ++run) {
    Numbers point = random.simplex_point(6);
    const Numbers gradient = random_point(Box{std::vector(6, Range{-1, 1})}, random);
    Numbers projection = point;
    add_scaled<double>(projection, 1, gradient);
    project(Simplex{6}, projection);
    EXPECT_TRUE(QuadraticModel(6, 1).step(gradient, point));
    EXPECT_THAT(point, Pointwise(DoubleNear(1e-12), projection));
  }
}

// At the best point, the model is equally steep along each positive coordinate, and no steeper
// along any other.
TEST(QuadraticModel, StepsToTheBestPointOfTheSimplex) {
  Random random(Seed::from_number(3));
  const ConvexSet cube = Box{std::vector(12, Range{-1, 1})};
  QuadraticModel model(12, 0.1);
  Numbers point = random.simplex_point(12);
  for (int run = 0; run < 100; ++run) {
    model.add_outer(0.1, random_point(cube, random));
    Numbers slope = random_point(cube, random);
    Numbers back = point;
    ASSERT_TRUE(model.step(slope, point));
    add_scaled<double>(back, -1, point);
    Numbers bend(12);
    model.multiply(back, bend);
    add_scaled<double>(slope, 1, bend);
    EXPECT_TRUE(contains(Simplex{12}, point, 1e-14));
    EXPECT_LE(linear_gain(Simplex{12}, point, slope), 1e-12);
  }
}

// The sum of p_i ln(x_i + 1) is greatest where x_i + 1 is in proportion to p_i, or x_i is 0.
TEST(Maximize, BracketsTheMaximumOfAConcaveFunction) {
  const Numbers p = {7, 5, 1};
  const auto function = [&](std::span<const double> x, std::span<double> gradient) {
    double value = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
      value += p[i] * std::log(x[i] + 1);
      gradient[i] = p[i] / (x[i] + 1);
    }
    return value;
  };
  const Maximum found = maximize_on_simplex(function, {0, 0, 1}, 0);
  const double top = 7 * std::log(1.75) + 5 * std::log(1.25);
  EXPECT_TRUE(found.settled);
  EXPECT_LE(found.at_least, top + 1e-14);
  EXPECT_GE(found.at_most, top - 1e-14);
  EXPECT_THAT(found.point, Pointwise(DoubleNear(1e-3), {0.75, 0.25, 0.0}));
}

}  // namespace
}  // namespace hannan::testing
