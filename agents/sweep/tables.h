#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/sweep/folder.h"
#include "hannan/sweep/plan.h"
#include "hannan/sweep/sample.h"

namespace hannan::sweep {

// Summarised after the figures, where runs have a target.
inline constexpr std::string_view kRoundsPlayed = "rounds_played";
inline constexpr std::string_view kReached = "reached";  ///< 0 or 1, so its mean is a share.

/// One figure over a cell's runs, at each of the cell's rounds.
struct Curve {
  std::string_view figure;
  std::vector<Statistics> points;
};

/// A cell's runs, but for those that failed. One that stopped at its target counts at later rounds
/// with its last figures, as leaving it out would keep only the slow ones.
struct CellSummary {
  std::size_t cell = 0;
  std::uint64_t failed = 0;
  std::string first_error;
  std::vector<std::uint64_t> rounds;  ///< Up to the first checkpoint by which every run had ended.
  std::vector<Curve> curves;

  /// The command that replays the last row of its first sound run.
  std::string replay;

  /// Null if the figure was not measured.
  const Curve* curve(std::string_view figure) const;
};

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
