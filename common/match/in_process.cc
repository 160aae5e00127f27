#include "hannan/match/in_process.h"

#include <algorithm>

#include "hannan/match/finite_round.h"
#include "hannan/text/error.h"

namespace hannan {
namespace {

[[noreturn, gnu::noinline]] void blame(const Player& player, std::uint64_t round,
                                       const InvalidMove& invalid) {
  throw Failure("{} made an invalid move in round {}: {}", player.name, round, invalid.what());
}

template <class Kind, class Real>
[[gnu::flatten]] void play_rounds(Kind& round, const Lineup<Real>& lineup, std::uint64_t last) {
  const std::span agents = lineup;
  const Mask<Real> had_reached = round.reached();
  while (round.last().round < last && all(round.reached() == had_reached)) {
    for (std::size_t seat = 0; seat < agents.size(); ++seat) {
      try {
        round.submit(seat, agents[seat]->act());
      } catch (const InvalidMove& invalid) {
        blame(round.game().players()[seat], round.last().round + 1, invalid);
      }
    }
    round.close();
    for (std::size_t seat = 0; seat < agents.size(); ++seat) {
      agents[seat]->observe(round.view(seat));
    }
  }
}

}  // namespace

Lineup<double> make_lineup(const Round<double>& round, std::span<const AgentFactory> factories) {
  Lineup<double> lineup;
  for (std::size_t seat = 0; seat < round.game().seats(); ++seat) {
    lineup.push_back(factories[seat % factories.size()](round.seat(seat)));
  }
  return lineup;
}

template <class Real>
void play_until(Round<Real>& round, const Lineup<Real>& lineup, std::uint64_t last) {
  if (round.finished()) {
    return;
  }
  last = std::min(last, round.rules().rounds);
  // A round of a small game takes nanoseconds, and knowing its kind saves a third of them.
  if (auto* const finite = dynamic_cast<FiniteRound<Real>*>(&round)) {
    play_rounds(*finite, lineup, last);
  } else {
    play_rounds(round, lineup, last);
  }
}

template void play_until(Round<double>&, const Lineup<double>&, std::uint64_t);
template void play_until(Round<Lanes>&, const Lineup<Lanes>&, std::uint64_t);

}  // namespace hannan
