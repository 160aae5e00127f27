#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hannan/analysis/regret_account.h"
#include "hannan/match/agent.h"
#include "hannan/math/random.h"

// The setting of the regret theorems: one agent, and utilities from 0 to 1 chosen to hurt it.

namespace hannan {

/// What an adversary knows when it chooses a round's utilities.
struct Position {
  std::uint64_t round = 0;
  std::uint64_t rounds = 0;
  /// The agent's strategy in this round or, under sampled play, its action in the round before.
  std::span<const double> strategy;
  Random<>* random = nullptr;
};

struct Adversary {
  std::string name;
  std::function<void(const Position&, std::span<double> utilities)> choose;
};

/// Adversaries that each defeat some naive way of learning.
const std::vector<Adversary>& standard_adversaries();

/// One agent against an adversary, with the referee's account of its regret.
class Duel {
 public:
  /// Throws an InputError if the agent cannot play under the rules.
  Duel(const AgentFactory& make_agent, Adversary adversary, std::size_t actions,
       const Rules& rules);

  /// Plays on to the end of this round, and gives the regrets so far.
  Regrets<> play_until(std::uint64_t round);

 private:
  void play_round();
  void take(const Move& move);

  Adversary adversary_;
  Rules rules_;
  Random<> random_;
  std::unique_ptr<Agent> agent_;
  RegretAccount<double> account_;
  std::uint64_t round_ = 0;
  Action action_ = 0;
  Ragged<double> strategy_;
  std::vector<double> utilities_;
};

}  // namespace hannan
