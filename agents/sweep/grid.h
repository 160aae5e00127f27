#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/sweep/plan.h"

namespace hannan::sweep {

/// A name and the values that it takes: a setting, or a name that stands in braces elsewhere.
struct Axis {
  std::string name;
  std::size_t line = 0;
  std::vector<Entry> values = {};
  std::size_t setting = 0;  ///< A setting's place in `Cell::settings`.
  bool has_column = true;
  std::size_t column = 0;  ///< Its place in `Cell::grid`.

  std::string placeholder() const { return "{" + name + "}"; }
};

/// What a spec lists, before it is multiplied out into cells.
struct Grid {
  std::vector<Entry> games;
  std::vector<Entry> lineups;
  std::vector<Axis> settings;
  std::vector<Axis> variables;
};

/// Whether `name` may stand in braces: a letter, and then letters, digits and `_`.
bool is_identifier(std::string_view name);

/// Throws an InputError unless every name in braces is a variable, and every variable is used.
void check_placeholders(const Grid& grid, const Plan& plan);

/// Gives `plan`, which has its `grid_columns`, a cell for each game, line-up and point of the grid.
/// Throws an InputError past `kMaxCells`.
void add_cells(const Grid& grid, Plan& plan);

}  // namespace hannan::sweep
