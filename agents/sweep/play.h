#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "hannan/game/game.h"
#include "hannan/sweep/folder.h"
#include "hannan/sweep/manifest.h"
#include "hannan/sweep/plan.h"
#include "hannan/sweep/shard.h"

namespace hannan::sweep {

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

/// What every shard of a sweep is played with.
struct Job {
  const Plan& plan;
  const Inputs& inputs;
  const Folder& folder;
  GameShelf& games;
  Deal deal;
  std::size_t threads;
};

/// Is told how many of a shard's runs are in its journal: first of all, then a few times a second.
using OnProgress = std::function<void(std::uint64_t done)>;

/// Plays the runs that a shard's journal lacks, and appends them in order. A run that fails is
/// recorded like any other. The folder must have been claimed.
void play_shard(const Job& job, std::uint64_t shard, const OnProgress& on_progress);

}  // namespace hannan::sweep
