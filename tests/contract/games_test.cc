// What every finite game promises. A new catalog entry is tested here with its defaults.

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "hannan/game/format/csv_game.h"
#include "hannan/game/format/json_game.h"
#include "hannan/game/format/nfg.h"
#include "hannan/game/tabulate.h"
#include "hannan/math/random.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::Pointwise;

constexpr double kPayoffError = 1e-11;

std::vector<std::string> finite_catalog_games() {
  std::vector<std::string> specs;
  for (const GameEntry& entry : game_catalog()) {
    if (std::dynamic_pointer_cast<const FiniteGame>(load_game(entry.listing.name))) {
      specs.push_back(entry.listing.name);
    }
  }
  return specs;
}

/// Uneven, crowded and smallest cases, and the games that only a file can give.
std::vector<std::string> other_finite_games() {
  return {"random:actions=2x3x4,zero-sum=true",
          "congestion:players=1",
          "congestion:players=7,links=2",
          "braess:players=7,shortcut=false",
          "public-goods:players=7,coins=1,multiplier=9",
          "el-farol:players=1",
          "el-farol:players=9,capacity=4",
          "first-price-auction:players=5,values=1/2.5/4,top=3",
          "second-price-auction:players=5,values=1/2.5/4,top=3",
          "bertrand:players=5,top=3,cost=0.5",
          "polymatrix.json",
          "roads.json"};
}

class GameContract : public ::testing::TestWithParam<std::string> {
 protected:
  static std::shared_ptr<const FiniteGame> load(const std::string& spec) {
    const std::string folder = spec.ends_with(".json") ? HANNAN_FIXTURES "/games/" : "";
    return std::dynamic_pointer_cast<const FiniteGame>(load_game(folder + spec));
  }

  void expect_same_game(const FiniteGame& copy) const {
    EXPECT_EQ(copy.title(), dense->title());
    ASSERT_EQ(copy.players(), dense->players());
    for (std::size_t seat = 0; seat < copy.seats(); ++seat) {
      EXPECT_EQ(copy.table(seat)->row_major(), dense->table(seat)->row_major());
    }
  }

  std::shared_ptr<const FiniteGame> game = load(GetParam());
  std::shared_ptr<const TableGame> dense = tabulate(game);
  Ragged<double> own{game->action_counts()};
  Ragged<double> expected{game->action_counts()};
};

// The table takes each seat's payoffs from where that seat plays 0, so this also shows that they
// do not depend on what it really played.
TEST_P(GameContract, PurePlayAgreesWithTheDenseTable) {
  std::vector<Action> profile(game->seats());
  do {
    std::ranges::fill(own.flat(), 1e9);
    game->pure_payoffs(profile, own);
    dense->pure_payoffs(profile, expected);
    ASSERT_THAT(own.flat(), Pointwise(DoubleNear(kPayoffError), expected.flat()));
  } while (next_profile(game->action_counts(), profile));
}

TEST_P(GameContract, MixedPlayAgreesWithTheDenseTable) {
  Random random(Seed::from_number(1));
  Ragged<double> strategies(game->action_counts());
  for (int trial = 0; trial < 60; ++trial) {
    for (std::size_t seat = 0; seat < game->seats(); ++seat) {
      // Some strategies use every action, some a few and some just one.
      const std::span<double> strategy = strategies[seat];
      const std::size_t first = trial % 3 == 0 ? 0 : random.below(strategy.size());
      std::ranges::fill(strategy, 0.0);
      random.fill_simplex(strategy.subspan(first, trial % 3 == 2 ? 1 : std::dynamic_extent));
    }
    std::ranges::fill(own.flat(), 1e9);
    game->mixed_payoffs(strategies, own);
    dense->mixed_payoffs(strategies, expected);
    ASSERT_THAT(own.flat(), Pointwise(DoubleNear(kPayoffError), expected.flat()));
  }
}

TEST_P(GameContract, EveryPayoffLiesInItsSeatsRange) {
  for (std::size_t seat = 0; seat < game->seats(); ++seat) {
    EXPECT_LE(game->range(seat).low, dense->range(seat).low + kPayoffError);
    EXPECT_GE(game->range(seat).high, dense->range(seat).high - kPayoffError);
  }
}

TEST_P(GameContract, TheAccountsAgreeWithThoseOfTheDenseTable) {
  for (const Feedback feedback : {Feedback::kActions, Feedback::kMixed}) {
    const Summary played = play(game, {"random"}, rules_for(100, 1, feedback));
    const Summary tabled = play(dense, {"random"}, rules_for(100, 1, feedback));
    EXPECT_NEAR(played.uniform.ce_gap, tabled.uniform.ce_gap, kPayoffError);
    EXPECT_NEAR(played.uniform.cce_gap, tabled.uniform.cce_gap, kPayoffError);
  }
}

TEST_P(GameContract, EachFormatGivesTheSameGameBack) {
  expect_same_game(*read_nfg("", write_nfg(*dense)));
  expect_same_game(*read_json_game("", write_json_game(*dense)));
  if (game->seats() == 2) {
    expect_same_game(*read_csv_game("", write_csv_game(*dense)));
  }
}

std::string game_test_name(const ::testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::ranges::replace_if(name, [](char letter) { return std::isalnum(letter) == 0; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Catalog, GameContract, ::testing::ValuesIn(finite_catalog_games()),
                         game_test_name);
INSTANTIATE_TEST_SUITE_P(Others, GameContract, ::testing::ValuesIn(other_finite_games()),
                         game_test_name);

}  // namespace
}  // namespace hannan::testing
