#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "hannan/sweep/folder.h"
#include "hannan/sweep/plan.h"
#include "hannan/sweep/tally.h"

namespace hannan::sweep {

/// How many of a shard's runs are in its journal in this folder.
std::uint64_t runs_done(const Folder& folder, const std::string& manifest, std::uint64_t shard,
                        std::uint64_t shards);

/// For each shard, the folder among `sources` that has the whole of it. Throws a Failure that names
/// the shards that are missing or unfinished.
std::vector<const Folder*> find_shards(const Plan& plan, const std::string& manifest,
                                       std::span<const Folder> sources);

/// Writes results.csv, summary.csv and cells.csv in `out`, from the journals in `shards`. Their
/// bytes do not depend on the number of shards, and memory does not depend on the number of runs.
void write_tables(const Plan& plan, const std::string& manifest,
                  std::span<const Folder* const> shards, const Folder& out,
                  const std::function<void(const CellSummary&)>& on_cell);

}  // namespace hannan::sweep
