#include "hannan/game/format/json_game.h"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "hannan/game/tabulate.h"
#include "hannan/support/games.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string json_refusal(const std::string& text) {
  return input_error([&] { read_json_game("g.json", text); });
}

TEST(JsonGame, TablesNestByEachPlayersActionInOrder) {
  const auto game = read_json_game("", R"({"players": [
      {"name": "A", "actions": ["u", "d"], "payoffs": [[1, 2, 3], [4, 5, "1/2"]]},
      {"Payoffs": [[0, 0, 0], [0, 7, 0]], "name": null}]})");
  EXPECT_EQ(game->players(), (Players{{"A", {"u", "d"}}, {"Player 1", {"0", "1", "2"}}}));
  EXPECT_THAT(payoffs_at(*game, {1, 1}), ElementsAre(5, 7));
  EXPECT_THAT(payoffs_at(*game, {1, 2}), ElementsAre(0.5, 0));
}

TEST(JsonGame, ABareMatrixIsZeroSumAndADeeperListIsRefused) {
  EXPECT_THAT(read_json_game("", "[[1, -2]]")->table(1)->row_major(), ElementsAre(-1, 2));
  EXPECT_THAT(json_refusal("[[[3, 3], [0, 5]], [[5, 0], [1, 1]]]"), HasSubstr("\"players\""));
}

TEST(JsonGame, APolymatrixPlayerGetsTheSumOverItsEdges) {
  const auto game = read_json_game("", R"({
      "players": [{"name": "A", "actions": 2}, {"name": "B", "actions": 3}, {"actions": ["x", "y"]}],
      "edges": [{"players": ["A", "B"], "payoffs": [[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]]},
                {"players": [2, "A"], "payoffs": [[[20, 30], [40, 50]], [[100, 200], [300, 400]]]}]})");
  EXPECT_THAT(payoffs_at(*game, {1, 2, 0}), ElementsAre(6 + 200, 12, 30));
  EXPECT_THAT(payoffs_at(*game, {0, 1, 1}), ElementsAre(2 + 300, 8, 40));
}

TEST(JsonGame, ACongestionPlayerPaysForEachResourceOnItsRoute) {
  const auto game = read_json_game("", R"({
      "resources": [{"name": "bridge", "fixed": 1, "per_user": 10}, {"name": "ferry", "fixed": 25}],
      "players": [{"name": "Car", "count": 2, "routes": [["bridge"], ["ferry"]]},
                  {"name": "Bus", "routes": [["bridge", 1]], "actions": ["tour"]}]})");
  EXPECT_EQ(game->players()[1].name, "Car 1");
  EXPECT_THAT(payoffs_at(*game, {0, 1, 0}), ElementsAre(-21, -25, -46));
}

TEST(JsonGame, SumsOfDecimalsTieInTheTable) {
  const auto game = tabulate(read_json_game("", R"({
      "resources": [{"fixed": 0.1}, {"fixed": 0.2}, {"fixed": 0.3}],
      "players": [{"routes": [[0, 1], [2]]}]})"));
  EXPECT_THAT(game->table(0)->row_major(), ElementsAre(-0.3, -0.3));
}

TEST(JsonGame, AMistakeIsRefusedWithThePathToIt) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"[[1, 2],\n[3, 4],]", "g.json:2: this is not valid JSON"},
      {"[[1,\nNaN]]", R"(g.json:2: this is not valid JSON: "NaN" is neither a number)"},
      {"[[1, nan]]", R"("nan" is neither a number)"},
      {"[[1, 2], [3]]", "g.json: [1]: expected a list of 2"},
      {"[[1, null]]", "g.json: [0][1]: expected a number"},
      {R"({"resources": [{"per_user": null}], "players": [{"routes": [[0]]}]})",
       "resources[0].per_user: expected a number"},
      {R"({"resources": [{"fixed": null}], "players": [{"routes": [[0]]}]})",
       "resources[0].fixed: expected a number"},
      {R"({"resources": [{"fixed": 1}], "players": [{"count": null, "routes": [[0]]}]})",
       "players[0].count must be a whole number"},
      {"[[1e101]]", "within 1e+100 of zero"},
      {R"({"player": []})", "did you mean \"players\"?"},
      {R"({"players": [], "Players": []})", "given twice"},
      {R"({"players": [{"name": "A"}]})", "players[0]: the key \"payoffs\" is missing"},
      {R"({"players": [{"payoffs": [1, 2]}, {}]})", "players[0].payoffs[0]: expected a list"},
      {R"({"players": [{"payoffs": [1], "actions": ["a", "b"]}]})", "actions: expected 1 action"},
      {R"({"players": [{"actions": 1}], "edges": [{"players": [0, 0], "payoffs": [1, 1]}]})",
       "edges[0].players[1]: expected another player"},
      {R"({"players": [{"routes": [["b"]]}], "resources": [{"name": "a"}]})",
       "players[0].routes[0][0]: expected the name or index of a resource"},
      {R"({"players": [{"routes": [[0, 0]]}], "resources": [{}]})", "takes a resource twice"},
      {R"({"players": [{"routes": [[1]]}], "resources": [{"name": 1}, {"name": 2}]})",
       "routes[0][0]: 1 is one resource's index and another's name"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(json_refusal(text), HasSubstr(message));
  }
}

TEST(JsonGame, NestingAndPlayersAreLimited) {
  EXPECT_THAT(json_refusal(std::string(100'000, '[')), HasSubstr("limit of 35 levels"));
  EXPECT_THAT(json_refusal(R"({"resources": [{}], "players": [
                  {"count": 10000, "routes": [[0]]}, {"count": 10000, "routes": [[0]]}]})"),
              HasSubstr("size limit of 10,000"));
}

}  // namespace
}  // namespace hannan::testing
