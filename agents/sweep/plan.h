#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/sweep/cell.h"

namespace hannan::sweep {

inline constexpr std::size_t kMaxCells = 100'000;
inline constexpr std::uint64_t kMaxSeeds = 1'000'000'000;

/// What is recorded of a run at each checkpoint, named as in `hannan run --json`.
inline constexpr std::array<std::string_view, 10> kFigureNames = {
    "cce_gap", "ce_gap",   "nash_gap", "weighted_cce_gap", "weighted_ce_gap",
    "welfare", "payoff_0", "payoff_1", "phi_gap",          "hull_gap"};

/// A range of seeds, which takes no memory, or a list.
struct Seeds {
  std::uint64_t first = 0;
  std::uint64_t count = 1;
  std::vector<std::uint64_t> listed = {};

  std::uint64_t operator[](std::uint64_t index) const {
    return listed.empty() ? first + index : listed[index];
  }
};

/// Everything that a spec asks for. Runs are numbered by cell and then by seed, and cells with the
/// same game are neighbours.
struct Plan {
  std::string source;  ///< The spec's name, for messages.
  std::string text;
  std::vector<Cell> cells;
  std::vector<std::string> grid_columns;
  Seeds seeds;
  unsigned checkpoints_per_decade = 4;  ///< With 0, only each run's end is recorded.

  std::uint64_t runs() const { return cells.size() * seeds.count; }
  std::size_t cell_of(std::uint64_t run) const { return run / seeds.count; }
  std::uint64_t seed_of(std::uint64_t run) const { return seeds[run % seeds.count]; }

  /// `sweep.toml:3`.
  std::string place(std::size_t line) const { return source + ":" + std::to_string(line); }
};

/// Reads a spec and expands its grid. It opens no other file and knows no catalog: whether the
/// cells can be played is for `check_cells`. Throws an InputError with the line.
Plan read_plan(const std::filesystem::path& path);

}  // namespace hannan::sweep
