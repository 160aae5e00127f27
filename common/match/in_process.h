#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "hannan/match/agent.h"
#include "hannan/match/round.h"

// Play on the caller's thread, exactly as the same agents would play over gRPC. An invalid move is
// a Failure that names the seat.

namespace hannan {

template <class Real>
using Lineup = std::vector<std::unique_ptr<BasicAgent<Real>>>;

/// An agent for each seat, from a factory for each seat or from one for all.
Lineup<double> make_lineup(const Round<double>& round, std::span<const AgentFactory> factories);

/// Plays until round `last` has closed, or the match is over, or a lane meets its target.
template <class Real>
void play_until(Round<Real>& round, const Lineup<Real>& lineup, std::uint64_t last);

template <class Real>
void play_round(Round<Real>& round, const Lineup<Real>& lineup) {
  play_until(round, lineup, round.last().round + 1);
}

inline void play_match(Round<double>& round, const Lineup<double>& lineup) {
  play_until(round, lineup, round.rules().rounds);
}

}  // namespace hannan
