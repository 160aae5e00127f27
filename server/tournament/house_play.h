#pragma once

#include <memory>
#include <vector>

#include "hannan/match/in_process.h"
#include "hannan/match/time_bank.h"
#include "hannan/store/tape.h"
#include "hannan/tournament/schedule.h"

namespace hannan {

/// Plays the matches that have only house agents, one after another and with no messages. It holds
/// its own copy of the event, so it can run on any one thread.
class HousePlay {
 public:
  /// `factories` has an entry for each entrant, which is null for a guest.
  HousePlay(Settings settings, EventRecord event, Games games, std::vector<AgentFactory> factories,
            std::shared_ptr<Scribe> scribe);

  /// Plays for about this long, and returns whether there is more.
  bool play_for(Duration duration);

 private:
  struct Table {
    Match match;
    Lineup<double> lineup;
    Tape tape;
  };

  /// Returns null when every match has been played.
  Table* current_table();

  Settings settings_;
  EventRecord event_;
  Games games_;
  std::vector<AgentFactory> factories_;
  std::shared_ptr<Scribe> scribe_;
  std::size_t next_ = 0;
  std::unique_ptr<Table> table_;
};

}  // namespace hannan
