// Seeded runs of the host under a bad network and bad agents. A failure names its seed.

#include <gtest/gtest.h>

#include "hannan/math/random.h"
#include "hannan/policy/catalog.h"
#include "hannan/support/play.h"
#include "hannan/support/stage.h"

namespace hannan::testing {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t kSimulatedRounds = 12;
constexpr std::uint64_t kSimulations = 200;

/// Three entrants, each meeting the other two in both seat orders.
class Simulation {
 public:
  explicit Simulation(std::uint64_t seed) : random_(Seed::from_number(seed)) {
    for (const char* name : {"a", "b", "c"}) {
      actors_.push_back(&stage_.add(name, "swap"));
    }
    for (Actor* row : actors_) {
      for (Actor* column : actors_) {
        if (row != column) {
          const Rules rules = rules_for(kSimulatedRounds, records.size());
          records.push_back(&stage_.start(game, rules, {row, column}, Stakes::kTimed));
        }
      }
    }
  }

  /// Faults that the protocol must hide: cuts, lost answers, repeats and delays within the bank.
  void suffer_network_fault() {
    Actor& actor = pick();
    switch (random_.below(5)) {
      case 0:
        Stage::think(actor);
        stage_.cut(actor);
        stage_.reconnect(actor);
        break;
      case 1:
        stage_.reconnect(actor);
        break;
      case 2:
        if (const auto answer = Stage::think(actor)) {
          stage_.send(actor, *answer);
          stage_.send(actor, *answer);
        }
        break;
      default:
        stage_.wait(100ms);
        stage_.answer(actor);
    }
  }

  /// Faults that cost moves: long silences, restarts and nonsense.
  void suffer_any_fault() {
    Actor& actor = pick();
    switch (random_.below(8)) {
      case 0:
        stage_.wait(random_.below(30) * 1s);
        break;
      case 1:
        stage_.restart(actor, agent_factory("swap"));
        break;
      case 2:
        stage_.cut(actor);
        break;
      case 3:
        send_nonsense(actor);
        break;
      default:
        suffer_network_fault();
    }
  }

  void play_to_the_end() { stage_.play(actors_); }

  /// Nobody answers again.
  void abandon() { stage_.wait(60s + 3 * (2s + 4 * 10ms)); }

  std::shared_ptr<const Game> game = load_game("chicken");
  std::vector<const Record*> records;

 private:
  Actor& pick() { return *actors_[random_.below(actors_.size())]; }

  void send_nonsense(Actor& actor) {
    if (auto answer = Stage::think(actor)) {
      v1::Moves& moves = *answer->mutable_moves();
      for (int i = 0; i < moves.seats_size(); ++i) {
        moves.set_seats(i, moves.seats(i) + random_.below(2));
        moves.set_rounds(i, moves.rounds(i) + random_.below(2));
        moves.set_actions(i, random_.below(3));
      }
      if (random_.below(4) == 0) {
        moves.add_rounds(1);
      }
      stage_.send(actor, *answer);
    }
  }

  Random<> random_;
  Stage stage_;
  std::vector<Actor*> actors_;
};

TEST(HostSimulation, NetworkFaultsDoNotChangeThePlay) {
  Simulation clean(0);
  clean.play_to_the_end();
  for (std::uint64_t seed = 0; seed < kSimulations; ++seed) {
    Simulation faulty(seed);
    for (int fault = 0; fault < 100; ++fault) {
      faulty.suffer_network_fault();
    }
    faulty.play_to_the_end();
    for (std::size_t match = 0; match < clean.records.size(); ++match) {
      ASSERT_EQ(faulty.records[match]->actions(), clean.records[match]->actions()) << seed;
    }
  }
}

void expect_whole(const Record& record) {
  ASSERT_TRUE(record.ended);
  ASSERT_EQ(record.rounds.size(), kSimulatedRounds);
  double paid = 0;
  for (std::size_t index = 0; index < record.rounds.size(); ++index) {
    EXPECT_EQ(record.rounds[index].round, index + 1);
    paid += record.rounds[index].payoffs[0];
  }
  EXPECT_LE(record.scores[0], paid / kSimulatedRounds) << "missing a move beat playing";
  EXPECT_TRUE(record.missed_moves[0] > 0 || record.scores[0] == paid / kSimulatedRounds);
}

TEST(HostSimulation, EveryRoundClosesOnceAndEveryMatchEndsInBoundedTime) {
  for (std::uint64_t seed = 0; seed < kSimulations; ++seed) {
    SCOPED_TRACE(seed);
    Simulation simulation(seed);
    for (int fault = 0; fault < 60; ++fault) {
      simulation.suffer_any_fault();
    }
    simulation.abandon();
    simulation.abandon();
    for (const Record* record : simulation.records) {
      expect_whole(*record);
    }
  }
}

}  // namespace
}  // namespace hannan::testing
