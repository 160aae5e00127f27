#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "hannan/game/game.h"
#include "hannan/policy/seeded_runs.h"
#include "hannan/sweep/plan.h"

namespace hannan::sweep {

/// A cell that is ready to play. Threads may share one.
class Arena {
 public:
  /// `cell` has no placeholder left. Throws an InputError if it does not suit the game.
  Arena(const std::shared_ptr<const Game>& game, const Cell& cell);

  /// The same, with other rules than the cell's.
  Arena(const std::shared_ptr<const Game>& game, const Cell& cell, Rules rules);

  std::size_t seeds_at_once() const { return runs_.seeds_at_once(); }

  /// The journal's records of a run for each seed. If one fails, its Failure ends the call.
  std::string play(std::span<const std::uint64_t> seeds, unsigned per_decade) const;

 private:
  Rules rules_;
  SeededRuns runs_;
};

/// Holds the game that was asked for last, which is all that a plan needs at a time.
class GameShelf {
 public:
  std::shared_ptr<const Game> get(const std::string& name);

 private:
  std::string name_;
  std::shared_ptr<const Game> game_;
};

/// Sets up each cell without playing it. Throws an InputError with the line of the first mistake.
void check_cells(const Plan& plan, GameShelf& games);

/// The hash of a few rounds with each game, agent and setting of a checked plan. It tells apart two
/// builds that share a version and yet play differently.
std::string hash_play(const Plan& plan, GameShelf& games);

}  // namespace hannan::sweep
