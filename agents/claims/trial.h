#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/game/table_game.h"
#include "hannan/match/round.h"
#include "hannan/policy/catalog.h"

namespace hannan {

/// What an experiment is run with: a seed, and the agents under test. An experiment takes all its
/// randomness and all its agents from here, so it repeats exactly, and a test can put a broken
/// learner in the place of a sound one.
struct Trial {
  Seed seed = Seed::from_number(0);
  std::function<AgentFactory(std::string_view spec)> agent = agent_factory;

  /// The rules for one of the experiment's independent runs.
  Rules rules(std::uint64_t rounds, Feedback feedback, std::uint64_t run = 0) const;

  /// Plays a match in process, with a spec for each seat or one for all.
  Summary play(const std::shared_ptr<const Game>& game, const std::vector<std::string>& specs,
               const Rules& match_rules,
               const std::function<void(const Outcome<double>&)>& on_round = {}) const;
};

/// A nameless game with these action counts and each seat's payoffs in row-major order.
std::shared_ptr<const TableGame> table_game(const std::vector<std::size_t>& action_counts,
                                            std::vector<std::vector<double>> payoffs);

}  // namespace hannan
