#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

/// What an agent in seat 0 plays against the others' scripts, with a digit for each action.
std::string replies(const std::shared_ptr<const Game>& game, const std::string& spec,
                    const std::vector<std::string>& scripts) {
  const auto round = make_round(game, rules_for(scripts[0].size()));
  const auto agent = agent_factory(spec)(round->seat(0));
  std::string played;
  while (!round->finished()) {
    round->submit(0, agent->act());
    for (std::size_t other = 0; other < scripts.size(); ++other) {
      round->submit(other + 1,
                    {.action = static_cast<Action>(scripts[other][played.size()] - '0')});
    }
    round->close();
    agent->observe(round->view(0));
    played += std::to_string(round->view(0).action);
  }
  return played;
}

TEST(Reciprocity, EachStrategyFollowsItsRule) {
  const auto dilemma = load_game("prisoners-dilemma");
  const std::vector<std::string> script = {"0100111000"};
  EXPECT_EQ(replies(dilemma, "tit-for-tat", script), "0010011100");
  EXPECT_EQ(replies(dilemma, "tit-for-two-tats", script), "0000001100");
  EXPECT_EQ(replies(dilemma, "grim-trigger", script), "0011111111");
  EXPECT_EQ(replies(dilemma, "win-stay-lose-shift", script), "0011101000");
  EXPECT_EQ(replies(dilemma, "generous-tit-for-tat:forgive=0", script), "0010011100");
  EXPECT_EQ(replies(dilemma, "generous-tit-for-tat:forgive=1", script), "0000000000");
}

std::vector<double> dilemma_scores(const std::string& one, const std::string& other,
                                   std::uint64_t rounds) {
  std::vector<double> scores(2);
  play(load_game("prisoners-dilemma"), {one, other}, rules_for(rounds),
       [&](const Outcome<double>& last) { add_scaled<double>(scores, 1, last.payoffs); });
  return scores;
}

// The defector gets 5 in each round in which its opponent cooperates, and both get 1 in the others.
TEST(Reciprocity, ScoresAgainstADefectorAreThoseCountedByHand) {
  const std::string defector = "constant:action=defect";
  EXPECT_EQ(dilemma_scores("tit-for-tat", defector, 200), (std::vector<double>{199, 204}));
  EXPECT_EQ(dilemma_scores("grim-trigger", defector, 200), (std::vector<double>{199, 204}));
  EXPECT_EQ(dilemma_scores("tit-for-two-tats", defector, 200), (std::vector<double>{198, 208}));
  EXPECT_EQ(dilemma_scores(defector, "win-stay-lose-shift", 200), (std::vector<double>{600, 100}));
  // Forgiving a third of 90,000 defections, with a standard deviation of 141.
  EXPECT_NEAR(dilemma_scores("generous-tit-for-tat", defector, 90'001)[0], 60'000, 700);
}

TEST(Reciprocity, NoStrategyDefectsFirst) {
  const std::vector<std::string> specs = {"tit-for-tat", "generous-tit-for-tat", "tit-for-two-tats",
                                          "grim-trigger", "win-stay-lose-shift"};
  for (const std::string& one : specs) {
    for (const std::string& other : specs) {
      EXPECT_EQ(dilemma_scores(one, other, 200), (std::vector<double>{600, 600}));
    }
  }
}

TEST(Reciprocity, CooperationIsFoundByNameInEachSeat) {
  const Players players = {{"Row", {"Defect", "Cooperate"}}, {"Column", {"C", "D"}}};
  const std::vector<std::vector<double>> payoffs = {{5, 1, 3, 0}, {0, 1, 3, 5}};
  const auto game = std::make_shared<TableGame>("", players, payoffs);
  EXPECT_EQ(replies(game, "tit-for-tat", {"0100"}), "1101");
}

TEST(Reciprocity, ADefectionIsAnsweredInKindWhereTheSeatCan) {
  EXPECT_EQ(replies(load_game("rock-paper-scissors"), "tit-for-tat", {"21020"}), "02102");
  EXPECT_EQ(replies(load_game("random:actions=2x3"), "tit-for-tat", {"21020"}), "01101");
}

TEST(Reciprocity, AnyOtherSeatsDefectionCounts) {
  EXPECT_EQ(replies(load_game("coordination:players=3"), "tit-for-tat", {"10000", "00100"}),
            "01010");
}

}  // namespace
}  // namespace hannan::testing
