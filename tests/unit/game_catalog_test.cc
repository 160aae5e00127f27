// The catalog's games at profiles worked out by hand, and the files that they are written to.

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "hannan/game/format/csv_game.h"
#include "hannan/game/format/json_game.h"
#include "hannan/game/format/nfg.h"
#include "hannan/game/tabulate.h"
#include "hannan/support/games.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::shared_ptr<const FiniteGame> load_finite(const std::string& spec) {
  return std::dynamic_pointer_cast<const FiniteGame>(load_game(spec));
}

std::vector<double> paid(const std::string& spec, const std::vector<Action>& profile) {
  return payoffs_at(*load_finite(spec), profile);
}

TEST(GameCatalog, ALinkCostsItsRankTimesItsUsers) {
  EXPECT_THAT(paid("congestion", {0, 0, 2, 1}), ElementsAre(-2, -2, -3, -2));
}

TEST(GameCatalog, BraesssShortcutTemptsEveryDriverAndSlowsThemAll) {
  EXPECT_THAT(paid("braess", {0, 0, 1, 1}), Each(-65));
  EXPECT_THAT(paid("braess", {2, 0, 1, 1}), ElementsAre(-50, -65, -75, -75));
  EXPECT_THAT(paid("braess", {2, 2, 2, 2}), Each(-80));
}

TEST(GameCatalog, ThePublicPotIsMultipliedAndShared) {
  EXPECT_THAT(paid("public-goods", {0, 2, 4}), ElementsAre(7, 5, 3));
}

TEST(GameCatalog, TheBarIsPleasantUpToItsCapacity) {
  EXPECT_THAT(paid("el-farol", {1, 1, 1, 0, 0}), ElementsAre(1, 1, 1, 0, 0));
  EXPECT_THAT(paid("el-farol", {1, 1, 1, 1, 0}), ElementsAre(-1, -1, -1, -1, 0));
}

TEST(GameCatalog, AThousandCoinTossersLeaveRoomInHalfTheBarHalfTheTime) {
  // Of 999 others, at most 499 go with probability one half, by symmetry.
  const auto game = load_finite("el-farol:players=1000,capacity=500");
  Ragged<double> strategies(game->action_counts());
  Ragged<double> payoffs(game->action_counts());
  std::ranges::fill(strategies.flat(), 0.5);
  game->mixed_payoffs(strategies, payoffs);
  EXPECT_THAT(payoffs.flat(), Each(DoubleNear(0, 1e-13)));
}

TEST(GameCatalog, TheHighestBidderPaysItsOwnBidOrTheSecond) {
  EXPECT_THAT(paid("first-price-auction:values=9/6/3", {4, 2, 1}), ElementsAre(5, 0, 0));
  EXPECT_THAT(paid("second-price-auction:values=9/6/3", {4, 2, 1}), ElementsAre(7, 0, 0));
  EXPECT_THAT(paid("second-price-auction:values=9/6/3", {4, 2, 4}), ElementsAre(2.5, 0, -0.5));
}

TEST(GameCatalog, TheCheapestFirmsShareTheDemand) {
  EXPECT_THAT(paid("bertrand:players=3", {3, 4, 3}), ElementsAre(3, 0, 3));
  EXPECT_THAT(paid("bertrand", {0, 1}), ElementsAre(-6, 0));
}

TEST(GameCatalog, TheLowerClaimEarnsTheBonus) {
  EXPECT_THAT(paid("travellers-dilemma", {3, 8}), ElementsAre(7, 3));
  EXPECT_THAT(paid("travellers-dilemma", {8, 8}), ElementsAre(10, 10));
}

TEST(GameCatalog, BlottoCountsFieldsWonLessFieldsLost) {
  const auto game = load_finite("blotto:soldiers=3");
  const Player& colonel = game->players()[0];
  EXPECT_EQ(colonel.actions.size(), 10);
  EXPECT_THAT(payoffs_at(*game, {find_action(colonel, "1-1-1"), find_action(colonel, "3-0-0")}),
              ElementsAre(1, -1));
}

TEST(GameCatalog, AZeroSumRandomGameSumsToZero) {
  const std::vector<double> payoffs = paid("random:players=3,zero-sum=yes", {0, 1, 2});
  EXPECT_GT(payoffs[0], 0);
  EXPECT_EQ(payoffs[0] + payoffs[1] + payoffs[2], 0);
}

TEST(GameCatalog, GamesOverALimitAreRefused) {
  for (const char* spec : {"blotto:soldiers=4000,fields=20", "congestion:players=9000,links=4000",
                           "bertrand:players=10000,top=4000"}) {
    EXPECT_THAT(input_error([&] { load_game(spec); }), HasSubstr("size limit"));
  }
  EXPECT_THAT(input_error([] { tabulate(load_game("el-farol:players=30")); }),
              HasSubstr("size limit"));
  EXPECT_THAT(input_error([] { tabulate(load_game("cournot")); }), HasSubstr("no table"));
}

TEST(GameWriters, AwkwardNamesAndNumbersSurviveEveryFormat) {
  const Players players = {{"=1+1", {"a \"b\"", "ends\\", "–1"}}, {"Zoë; x,y", {"(1, 2)", "'3"}}};
  const std::vector<double> payoffs = {1.0 / 3, 0.1 + 0.2, -1e100, 5e-324, 1e22, -2.0 / 7};
  const TableGame game("1,2", players, {payoffs, payoffs});
  const std::vector<std::shared_ptr<const FiniteGame>> copies = {
      read_nfg("", write_nfg(game)), read_csv_game("", write_csv_game(game)),
      read_json_game("", write_json_game(game))};
  for (const auto& copy : copies) {
    EXPECT_EQ(copy->title(), "1,2");
    EXPECT_EQ(copy->players(), players);
    EXPECT_EQ(copy->table(1)->row_major(), payoffs);
  }
  EXPECT_THAT(write_csv_game(game), HasSubstr("\"'=1+1"));
  EXPECT_THAT(write_nfg(game), HasSubstr("1/3 1/3"));
  EXPECT_THAT(write_nfg(game), HasSubstr("Zo&#235;"));
}

}  // namespace
}  // namespace hannan::testing
