// The rules of play, on a host with a clock that the tests turn.

#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/host/engine.h"
#include "hannan/policy/catalog.h"
#include "hannan/support/play.h"
#include "hannan/support/stage.h"
#include "hannan/wire/limits.h"

namespace hannan::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// Cooperators in the prisoner's dilemma: 3 a round each, and a worst payoff of 0. Each has 2 s
/// for a batch, with nothing added for a move, and a bank of 60 s.
class TwoCooperators : public ::testing::Test {
 protected:
  Record& start(std::uint64_t rounds, Stakes stakes = Stakes::kTimed) {
    stage.play({&row, &column});
    return stage.start(load_game("prisoners-dilemma"), rules_for(rounds), {&row, &column}, stakes);
  }

  v1::PlayRequest row_answer() { return Stage::think(row).value_or(v1::PlayRequest()); }

  Stage stage{{.base = 2s, .per_move = 0s, .bank = 60s}};
  Actor& row = stage.add("row", "constant");
  Actor& column = stage.add("column", "constant");
};

TEST_F(TwoCooperators, NothingIsSentAboutARoundBeforeItCloses) {
  start(5);
  const std::size_t sent = column.wire->batches.size();
  stage.play({&row});
  stage.wait(1s);
  EXPECT_EQ(column.wire->batches.size(), sent);
  EXPECT_TRUE(column.wire->batches.back().turns().actions().empty());
}

TEST_F(TwoCooperators, ExactlyTheRoundsAskedForArePlayed) {
  const Record& match = start(50);
  stage.play({&row, &column});
  EXPECT_EQ(match.rounds.size(), 50);
  EXPECT_THAT(match.scores, ElementsAre(3, 3));
}

TEST_F(TwoCooperators, AnOverrunComesOutOfTheBankAndCostsNoMove) {
  const Record& match = start(5);
  stage.answer(column);
  stage.wait(12s);
  stage.answer(row);
  EXPECT_EQ(row.wire->batches.back().clock().bank_seconds(), 50);
  EXPECT_EQ(row.wire->batches.back().clock().latency_seconds(), 12);
  stage.play({&row, &column});
  EXPECT_THAT(match.missed_moves, ElementsAre(0, 0));
}

TEST_F(TwoCooperators, TheRefereesTimerFiresForAnAgentThatDiesInMidMove) {
  const Record& match = start(5);
  stage.answer(column);
  stage.wait(62s - 1ms);
  EXPECT_EQ(match.rounds.size(), 0);
  stage.wait(1ms);
  EXPECT_EQ(match.rounds.size(), 1);
}

TEST_F(TwoCooperators, AMissedMoveIsReportedAndScoresTheWorstPayoff) {
  const Record& match = start(4);
  stage.answer(column);
  stage.wait(62s);
  stage.play({&row, &column});
  EXPECT_THAT(match.missed_moves, ElementsAre(1, 0));
  EXPECT_EQ(match.scores[0], (0 + 3 + 3 + 3) / 4.0);
  EXPECT_THAT(row.notices, Contains(AllOf(HasSubstr("round 1"), HasSubstr("ran out of time"))));
}

TEST_F(TwoCooperators, AnAgentThatJustMissesIsToldItsLatencyAndTheMoveMadeForIt) {
  const Record& match = start(4);
  stage.answer(column);
  stage.wait(62s + 5ms);
  stage.answer(row);
  const v1::PlayResponse& next = row.wire->batches.back();
  EXPECT_DOUBLE_EQ(next.clock().latency_seconds(), 62.005);
  EXPECT_THAT(next.turns().substituted(), ElementsAre(0));
  EXPECT_EQ(next.turns().actions(0), match.rounds[0].moves.actions[0]);
}

TEST_F(TwoCooperators, AnAbsentEntrantDelaysAMatchByItsBankAndThreeAllowances) {
  const Record& match = start(1000);
  stage.cut(row);
  const Time began = stage.now;
  while (stage.play({&column}), !match.ended) {
    stage.wait(1s);
  }
  EXPECT_EQ(stage.now - began, 60s + 3 * 2s);
  EXPECT_THAT(match.missed_moves, ElementsAre(1000, 0));
}

TEST_F(TwoCooperators, ReconnectingBuysNoTime) {
  const Record& match = start(5);
  stage.answer(column);
  for (int second = 0; second < 62; ++second) {
    stage.reconnect(row);
    stage.wait(1s);
  }
  EXPECT_EQ(match.rounds.size(), 1);
}

TEST_F(TwoCooperators, AnEntrantThatComesBackIsWaitedForAgain) {
  const Record& match = start(100);
  stage.cut(row);
  for (int round = 0; round < 10; ++round) {
    stage.answer(column);
    stage.wait(round == 0 ? 62s : 2s);
    stage.restart(column, agent_factory("constant"));
  }
  stage.reconnect(row);
  const std::uint64_t missed = row.entrant->missed_moves;
  stage.play({&row, &column});
  EXPECT_TRUE(match.ended);
  EXPECT_EQ(match.missed_moves[0], missed);
}

TEST_F(TwoCooperators, ASlowEntrantDelaysOnlyItsOwnMatches) {
  Actor& third = stage.add("third", "constant");
  const Record& stalled = start(20);
  const Record& other =
      stage.start(load_game("chicken"), rules_for(20), {&third, &column}, Stakes::kTimed);
  stage.play({&third, &column});
  EXPECT_TRUE(other.ended);
  EXPECT_TRUE(stalled.rounds.empty());
}

TEST_F(TwoCooperators, AnInvalidMoveIsAnsweredInWordsAndTheStreamGoesOn) {
  const Record& match = start(3);
  v1::PlayRequest answer = row_answer();
  answer.mutable_moves()->set_actions(0, 7);
  stage.send(row, answer);
  stage.play({&row, &column});
  EXPECT_THAT(row.notices,
              Contains(HasSubstr("action 7 is invalid; choose 0-1 (cooperate, defect)")));
  EXPECT_THAT(match.missed_moves, ElementsAre(1, 0));
  EXPECT_FALSE(row.wire->parting);
}

TEST_F(TwoCooperators, AnExperimentNeverInventsAMove) {
  const Record& match = start(3, Stakes::kExperiment);
  stage.answer(column);
  stage.wait(24h);
  EXPECT_FALSE(match.ended);

  v1::PlayRequest answer = row_answer();
  answer.mutable_moves()->Clear();
  stage.send(row, answer);
  EXPECT_EQ(match.failure, "in round 1, Row (row) sent no move");
  EXPECT_TRUE(match.rounds.empty());
}

TEST_F(TwoCooperators, AnExperimentFailsOnceItsAgentHasBeenGoneForTheBank) {
  const Record& match = start(3, Stakes::kExperiment);
  stage.cut(row);
  stage.wait(59s);
  EXPECT_FALSE(match.ended);
  stage.wait(1s);
  EXPECT_THAT(match.failure, HasSubstr("(row) has been disconnected for 60 s"));
}

TEST_F(TwoCooperators, AnAnswerSentTwiceIsHarmlessAndIsReadSlowly) {
  const Record& match = start(3);
  v1::PlayRequest answer = row_answer();
  EXPECT_TRUE(stage.send(row, answer));
  answer.mutable_moves()->set_actions(0, 1);
  EXPECT_FALSE(stage.send(row, answer));
  stage.play({&row, &column});
  EXPECT_THAT(match.scores, ElementsAre(3, 3));
}

TEST_F(TwoCooperators, AnOldConnectionThatClosesLateDoesNotUnseatTheNewOne) {
  const Record& match = start(3);
  Wire& old = *row.wire;
  stage.reconnect(row);
  stage.host.disconnect(old);
  stage.play({&row, &column});
  EXPECT_EQ(row.entrant->link(), row.wire);
  EXPECT_THAT(match.missed_moves, ElementsAre(0, 0));
}

TEST_F(TwoCooperators, TheNewestProcessWinsAndTheOldOneCannotComeBack) {
  stage.play({&row});
  const std::uint64_t old_session = row.responder->session();
  const Wire& old = *row.wire;
  stage.restart(row, agent_factory("constant"));
  EXPECT_EQ(old.parting, Parting::kReplaced);
  EXPECT_EQ(stage.call(row.token, old_session).parting, Parting::kReplaced);
  EXPECT_EQ(row.entrant->link(), row.wire);
}

TEST_F(TwoCooperators, ARestartedProcessGetsTheSetUpAndTheLastOutcome) {
  const Record& match = start(4);
  stage.answer(row);
  stage.answer(column);
  stage.restart(row, agent_factory("constant:action=defect"));
  const v1::PlayResponse& first = row.wire->batches.front();
  EXPECT_EQ(first.setups_size(), 1);
  EXPECT_THAT(first.turns().rounds(), ElementsAre(2));
  EXPECT_THAT(first.turns().payoffs(), ElementsAre(3));
  stage.play({&row, &column});
  EXPECT_EQ(match.scores[0], (3 + 5 + 5 + 5) / 4.0);
}

TEST_F(TwoCooperators, AnAgentThatJoinsLateGetsItsSetUpBeforeItsFirstTurn) {
  stage.cut(row);
  const Record& match = start(3);
  stage.answer(column);
  stage.wait(30s);
  stage.reconnect(row);
  EXPECT_EQ(row.wire->batches.front().setups_size(), 1);
  stage.play({&row, &column});
  EXPECT_THAT(match.missed_moves, ElementsAre(0, 0));
}

TEST_F(TwoCooperators, ARevokedEntrantIsSentAwayAndItsTimedMatchGoesOn) {
  const Record& match = start(10);
  stage.host.revoke(*row.entrant);
  stage.play({&column});
  EXPECT_EQ(row.wire->parting, Parting::kUnknownToken);
  EXPECT_EQ(stage.call(row.token).parting, Parting::kUnknownToken);
  EXPECT_THAT(match.missed_moves, ElementsAre(10, 0));
}

TEST_F(TwoCooperators, AnAgentThatThrowsLosesThatMatchOnlyAndItsWordsStayPrivate) {
  stage.restart(row, [](const Seat& seat) {
    if (seat.rounds == 7) {
      throw std::runtime_error("my payoff is 5");
    }
    return agent_factory("constant")(seat);
  });
  const auto game = load_game("prisoners-dilemma");
  const Record& lost = stage.start(game, rules_for(7), {&row, &column}, Stakes::kExperiment);
  const Record& kept = stage.start(game, rules_for(8), {&row, &column}, Stakes::kExperiment);
  stage.play({&row, &column});
  EXPECT_THAT(lost.failure, HasSubstr("resigned (my payoff is 5)"));
  EXPECT_THAT(kept.scores, ElementsAre(3, 3));
  for (const v1::PlayResponse& batch : column.wire->batches) {
    EXPECT_THAT(batch.SerializeAsString(), Not(HasSubstr("my payoff")));
  }
}

TEST_F(TwoCooperators, AnAnswerToAnOldBatchBuysNoTimeForTheOpenRound) {
  const Record& match = start(5);
  stage.play({&column});
  stage.wait(62s);
  stage.play({&column});
  stage.wait(1s);
  stage.answer(row);
  stage.wait(1s);
  EXPECT_EQ(match.rounds.size(), 2);
}

TEST_F(TwoCooperators, AnsweringPartOfTheNewsAndReconnectingBuysNoTime) {
  stage.play({&row});
  // Each seat's table fills a batch.
  const Record& match =
      stage.start(load_game("random:actions=400"), rules_for(1), {&row, &row}, Stakes::kTimed);
  for (int step = 0; step < 7; ++step) {
    stage.answer(row);
    stage.wait(10s);
    stage.reconnect(row);
  }
  EXPECT_THAT(match.missed_moves, ElementsAre(0, 1));
}

TEST_F(TwoCooperators, ANewProcessIsNotBurdenedWithOldEndings) {
  stage.host.floor().cancel(start(5).id, "cancelled");
  stage.restart(row, agent_factory("constant"));
  EXPECT_EQ(row.entrant->mailbox().held(), 0);
  EXPECT_TRUE(row.wire->batches.front().endings().empty());
}

TEST_F(TwoCooperators, APauseOfAnyLengthCostsNoTimeAndNoMove) {
  const Record& match = start(5);
  stage.answer(column);
  stage.host.floor().hold(match.id, true, stage.now);
  stage.wait(24h);
  stage.play({&row, &column});
  EXPECT_TRUE(match.rounds.empty());

  stage.host.floor().hold(match.id, false, stage.now);
  stage.wait(1s);
  EXPECT_EQ(row.wire->batches.back().clock().bank_seconds(), 60);
  stage.play({&row, &column});
  EXPECT_THAT(match.scores, ElementsAre(3, 3));
}

TEST(Sessions, AProcessFromAnEarlierRefereeMayLoseItsFirstWelcome) {
  Stage stage;
  const std::string token = stage.host.issue_token(stage.host.enroll("red"));
  const Wire& lost = stage.call(token, 81);
  const Wire& again = stage.call(token, 81);
  ASSERT_FALSE(again.parting);
  EXPECT_EQ(again.batches.at(0).welcome().session(), lost.batches.at(0).welcome().session());

  stage.call(token);
  EXPECT_EQ(stage.call(token, 81).parting, Parting::kReplaced);
}

TEST(HostClock, LeavesOutTheRefereesOwnStall) {
  Engine engine({});
  const Time before = engine.now();
  std::this_thread::sleep_for(Engine::kLongestStep + 1ms);
  EXPECT_EQ(engine.now() - before, Engine::kLongestStep);
}

TEST(Batches, CarryEveryMatchThatIsReadyInOneRoundTrip) {
  Stage stage;
  Actor& row = stage.add("row", "rm+");
  Actor& column = stage.add("column", "rm+");
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    stage.start(load_game("shapley"), rules_for(10, seed), {&row, &column}, Stakes::kTimed);
  }
  stage.play({&row, &column});
  // The welcome, ten rounds and the endings.
  EXPECT_EQ(row.wire->batches.size(), 12);
}

TEST(Batches, StayUnderTheDefaultMessageLimitOfGrpc) {
  Stage stage;
  Actor& actor = stage.add("actor", "random");
  const auto game = load_game("random:actions=512");
  const Record& first = stage.start(game, rules_for(2), {&actor, &actor}, Stakes::kTimed);
  const Record& second = stage.start(game, rules_for(2), {&actor, &actor}, Stakes::kTimed);
  stage.play({&actor});
  EXPECT_TRUE(first.ended && second.ended);
  for (const v1::PlayResponse& batch : actor.wire->batches) {
    EXPECT_LT(batch.ByteSizeLong(), 4 * kMebibyte);
  }
}

}  // namespace
}  // namespace hannan::testing
