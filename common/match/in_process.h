#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hannan/match/agent.h"
#include "hannan/match/round.h"
#include "hannan/text/error.h"

namespace hannan {

template <class Real>
using Lineup = std::vector<std::unique_ptr<BasicAgent<Real>>>;

/// An agent for each seat, from a factory for each seat or from one for all.
inline Lineup<double> make_lineup(const Round<double>& round,
                                  std::span<const AgentFactory> factories) {
  Lineup<double> lineup;
  for (std::size_t seat = 0; seat < round.game().seats(); ++seat) {
    lineup.push_back(factories[seat % factories.size()](round.seat(seat)));
  }
  return lineup;
}

/// Plays one round on this thread. An invalid move is a Failure that names the seat.
template <class Real>
void play_round(Round<Real>& round, const Lineup<Real>& lineup) {
  for (std::size_t seat = 0; seat < lineup.size(); ++seat) {
    try {
      round.submit(seat, lineup[seat]->act());
    } catch (const InvalidMove& invalid) {
      throw Failure("{} made an invalid move in round {}: {}", round.game().players()[seat].name,
                    round.last().round + 1, invalid.what());
    }
  }
  round.close();
  for (std::size_t seat = 0; seat < lineup.size(); ++seat) {
    lineup[seat]->observe(round.view(seat));
  }
}

/// Plays to the end on this thread, exactly as the same agents would over gRPC.
template <class Real>
void play_match(Round<Real>& round, const Lineup<Real>& lineup) {
  while (!round.finished()) {
    play_round(round, lineup);
  }
}

}  // namespace hannan
