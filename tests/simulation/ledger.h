#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "hannan/host/floor.h"
#include "hannan/store/store.h"

namespace hannan::testing {

/// All that crossed the wire about one playing of a match.
struct Transcript {
  /// An outcome, as one player was told it.
  struct Report {
    std::size_t player;
    double payoff;
    std::vector<Action> actions;
    bool substituted;
  };

  /// The round, the player and the action of each move that came before anyone heard the outcome.
  std::set<std::tuple<std::uint64_t, std::size_t, Action>> blind_moves;
  std::multimap<std::uint64_t, Report> reports;  ///< By round.
  std::vector<v1::Setup> setups;
  std::multimap<std::size_t, v1::Ending> endings;  ///< By player.
};

/// What the entrants sent and were told. It reads the wire by the protocol's documentation, and not
/// by the code under test, and then holds the database to it.
class Ledger {
 public:
  /// One connection's share.
  class Tap {
   public:
    Tap(Ledger& ledger, const Floor& floor) : ledger_(ledger), floor_(floor) {}

    /// Call these as the host sends a batch, and before it takes an answer.
    void note(const v1::PlayResponse& batch);
    void note(const v1::PlayRequest& answer);

   private:
    struct Holding {
      std::shared_ptr<Transcript> transcript;
      v1::Setup setup;
    };

    void note(const v1::Turns& turns);

    Ledger& ledger_;
    const Floor& floor_;
    std::map<std::uint32_t, Holding> seats_;
  };

  /// A new sitting plays these matches from their first round.
  void forget_unfinished(const EventRecord& event);

  /// Checks a finished event, and returns every stored action.
  std::vector<Action> audit(Store& store, const EventRecord& event);

 private:
  /// Empty if no student ever heard of the match.
  Transcript transcript_of(const EventRecord& event, std::size_t number) const;

  /// A playing is known by its seed.
  std::map<decltype(Seed::bytes), std::shared_ptr<Transcript>> transcripts_;
};

}  // namespace hannan::testing
