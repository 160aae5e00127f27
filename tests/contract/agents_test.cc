// What every agent must do in a finite game, under every feedback. The cases come from the catalog,
// so a new agent is tested as soon as it is listed.

#include "hannan/support/agents.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <ostream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/match/in_process.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::HasSubstr;

struct Case {
  Promise agent;
  Feedback feedback;

  friend std::ostream& operator<<(std::ostream& out, const Case& tested) {
    return out << tested.agent.spec << " under " << to_string(tested.feedback);
  }
};

std::vector<Case> cases_where(const std::function<bool(const Case&)>& holds) {
  std::vector<Case> cases;
  for (const Promise& agent : finite_agents()) {
    for (const Feedback feedback : {Feedback::kActions, Feedback::kMixed, Feedback::kPayoff}) {
      if (holds({agent, feedback})) {
        cases.push_back({agent, feedback});
      }
    }
  }
  return cases;
}

bool accepted(const Case& tested) {
  return tested.agent.accepts(tested.feedback);
}

std::string case_name(const ::testing::TestParamInfo<Case>& info) {
  std::string name;
  for (const char letter : ::testing::PrintToString(info.param)) {
    if (letter == '+') {
      name += "_plus";
    } else {
      name += std::isalnum(letter) != 0 ? letter : '_';
    }
  }
  return name;
}

/// A 2x3 game with no pure equilibrium, whose payoffs run from `low` to `low + width`.
std::shared_ptr<const Game> cyclic_game(double low = 0, double width = 1) {
  std::vector<std::vector<double>> payoffs = {{1, 0, 0.25, 0, 0.75, 0.5},
                                              {0, 1, 0.25, 0.75, 0, 0.5}};
  for (std::vector<double>& own : payoffs) {
    for (double& payoff : own) {
      payoff = low + width * payoff;
    }
  }
  return table_game({2, 3}, payoffs);
}

std::vector<std::shared_ptr<const Game>> awkward_games() {
  return {cyclic_game(),
          cyclic_game(0, 1e9),
          cyclic_game(1e9, 1),
          cyclic_game(-1e9, 1e9),
          cyclic_game(0, 1e-9),
          cyclic_game(-7, 0),
          load_game("random:actions=1"),
          load_game("random:actions=1x4"),
          load_game("random:actions=3x1x2"),
          load_game("random:actions=17x2"),
          load_game("shapley")};
}

void append_moves(const Outcome<double>& outcome, std::vector<double>& history) {
  const auto points = outcome.moves.points.flat();
  history.insert(history.end(), points.begin(), points.end());
  for (const Action action : outcome.moves.actions) {
    history.push_back(static_cast<double>(action));
  }
}

class AgentCase : public ::testing::TestWithParam<Case> {
 protected:
  static const std::string& spec() { return GetParam().agent.spec; }

  static Rules rules(std::uint64_t rounds, std::uint64_t seed = 0) {
    return rules_for(rounds, seed, GetParam().feedback);
  }

  static std::vector<double> history(const std::shared_ptr<const Game>& game, std::uint64_t seed) {
    std::vector<double> moves;
    play(game, {spec()}, rules(200, seed), [&](const auto& last) { append_moves(last, moves); });
    return moves;
  }
};

using EveryAgent = AgentCase;
INSTANTIATE_TEST_SUITE_P(Catalog, EveryAgent, ::testing::ValuesIn(cases_where(accepted)),
                         case_name);

// The round refuses any move that is not an action or a finite distribution over the actions.
TEST_P(EveryAgent, MakesValidMovesWhateverThePayoffsAndTheShape) {
  for (const auto& game : awkward_games()) {
    const Summary summary = play(game, {spec()}, rules(500));
    EXPECT_EQ(summary.rounds, 500);
    EXPECT_TRUE(std::isfinite(summary.uniform.ce_gap));
    EXPECT_NEAR(sum<double>(summary.uniform.joint), 1, 1e-9);
  }
}

TEST_P(EveryAgent, PlaysTheSameForTheSameSeed) {
  EXPECT_EQ(history(cyclic_game(), 7), history(cyclic_game(), 7));
}

TEST_P(EveryAgent, MakesValidMovesAfterSkippedAndSubstitutedRounds) {
  const auto round = make_round(cyclic_game(), rules(600));
  const Lineup<double> lineup =
      make_lineup(*round, std::vector{agent_factory(spec()), agent_factory("random")});
  Random random(Seed::from_number(1));
  enum Fate : std::uint8_t { kUnseen, kNeverActed, kLate, kPlayed };

  // A restarted agent begins with a round in which it never acted.
  for (auto fate = kNeverActed; !round->finished();
       fate = static_cast<Fate>(std::min<Action>(random.below(6), kPlayed))) {
    if (fate >= kLate) {
      ASSERT_NO_THROW(round->submit(0, lineup[0]->act()));
    }
    if (fate != kPlayed) {
      round->submit(0, {.action = random.below(2)});
    }
    round->submit(1, lineup[1]->act());
    round->close();
    View view = round->view(0);
    view.substituted = fate != kPlayed && view.round > 1;
    if (fate != kUnseen) {
      lineup[0]->observe(view);
    }
  }
}

using AgentWithABound = AgentCase;
INSTANTIATE_TEST_SUITE_P(Catalog, AgentWithABound,
                         ::testing::ValuesIn(cases_where([](const Case& tested) {
                           return accepted(tested) && tested.agent.guarantee;
                         })),
                         case_name);

/// How far the regret of played actions may exceed that of their mixed strategies, but for a chance
/// of one in a million: Azuma's inequality, over all m^m swaps.
double sampling_term(double actions, double rounds) {
  return std::sqrt(2 * rounds * (actions * std::log(actions) + std::log(1e6)));
}

TEST_P(AgentWithABound, StaysWithinItInSelfPlayAndAgainstOthers) {
  constexpr std::uint64_t kRounds = 5000;
  const Guarantee guarantee = GetParam().agent.guarantee.value_or(Guarantee{});
  for (const auto& game : awkward_games()) {
    const auto actions = static_cast<double>(game->action_counts()[0]);
    const double sampling =
        GetParam().feedback == Feedback::kMixed ? 0 : sampling_term(actions, kRounds);
    const double bound = (guarantee.bound(actions, kRounds) + sampling) * game->range(0).width();
    for (const std::string& other : {spec(), std::string("constant")}) {
      const Summary summary = play(game, {spec(), other}, rules(kRounds));
      EXPECT_LE(regret_of(guarantee.kind, summary.uniform.seats[0].regrets), bound)
          << describe_shape(game->action_counts()) << " against " << other;
    }
  }
}

// Scaling by a power of two is exact, and so is this shift.
TEST_P(AgentWithABound, PlaysTheSameInOtherPayoffUnits) {
  const std::vector<double> plain = history(cyclic_game(), 3);
  EXPECT_EQ(history(cyclic_game(0, 0x1p30), 3), plain);
  if (GetParam().feedback != Feedback::kMixed) {
    EXPECT_EQ(history(cyclic_game(-1e9, 1), 3), plain);
  }
}

TEST_P(AgentWithABound, PlaysOtherwiseForAnotherSeed) {
  EXPECT_NE(history(cyclic_game(), 0), history(cyclic_game(), 1));
}

using AgentUnderPayoffFeedback = AgentCase;
INSTANTIATE_TEST_SUITE_P(Catalog, AgentUnderPayoffFeedback,
                         ::testing::ValuesIn(cases_where([](const Case& tested) {
                           return accepted(tested) && tested.feedback == Feedback::kPayoff;
                         })),
                         case_name);

TEST_P(AgentUnderPayoffFeedback, CreditsNoPayoffToADrawThatWasNotPlayed) {
  const Seat seat = make_round(cyclic_game(), rules(300))->seat(1);
  const auto draws_when_action_pays = [&](Action paying) {
    const auto agent = agent_factory(spec())(seat);
    std::vector<Action> draws;
    View view;
    view.substituted = true;
    for (view.round = 1; view.round <= seat.rounds; ++view.round) {
      draws.push_back(agent->act().action);
      view.action = view.round % 3;
      view.payoff = view.action == paying ? 1 : 0;
      agent->observe(view);
    }
    return draws;
  };
  EXPECT_EQ(draws_when_action_pays(0), draws_when_action_pays(2));
}

using AgentUnderAnotherFeedback = AgentCase;
INSTANTIATE_TEST_SUITE_P(Catalog, AgentUnderAnotherFeedback,
                         ::testing::ValuesIn(cases_where(std::not_fn(accepted))), case_name);

TEST_P(AgentUnderAnotherFeedback, IsRefusedBeforePlayWithTheFlagToUse) {
  const Seat seat = make_round(cyclic_game(), rules(1))->seat(0);
  const std::string message = input_error([&] { agent_factory(spec())(seat); });
  EXPECT_THAT(message, HasSubstr(spec()));
  for (const Feedback feedback : GetParam().agent.feedbacks) {
    EXPECT_THAT(message, HasSubstr("--feedback " + to_string(feedback)));
  }
}

TEST(Swap, RefusesABaseWithNoExternalRegretBound) {
  for (const char* base : {"swap", "fictitious-play", "pure-nash"}) {
    const std::string message =
        input_error([&] { agent_factory(std::string("swap:base=") + base); });
    EXPECT_THAT(message, HasSubstr("cannot be the base"));
    EXPECT_THAT(message, HasSubstr("exp3"));
  }
}

}  // namespace
}  // namespace hannan::testing
