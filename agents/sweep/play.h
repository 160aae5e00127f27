#pragma once

#include <cstdint>
#include <functional>

#include "hannan/sweep/arena.h"
#include "hannan/sweep/folder.h"
#include "hannan/sweep/manifest.h"
#include "hannan/sweep/plan.h"
#include "hannan/sweep/shard.h"

namespace hannan::sweep {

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
