#include "hannan/sweep/grid.h"

#include <algorithm>
#include <cctype>
#include <functional>
#include <utility>

#include "hannan/match/rule_options.h"
#include "hannan/text/number.h"
#include "hannan/text/place.h"

namespace hannan::sweep {
namespace {

void refuse_unknown_placeholders(const Grid& grid, Entry entry) {
  entry.fill(kSeedPlaceholder, "");
  for (const Axis& variable : grid.variables) {
    entry.fill(variable.placeholder(), "");
  }
  const std::string rest = entry.joined();
  const std::size_t start = std::min(rest.find('{'), rest.find("=["));
  if (start == std::string::npos) {
    return;
  }
  const std::string inside = rest.substr(start + 1, rest.find('}', start) - start - 1);
  if (is_identifier(inside)) {
    throw InputError("{{{0}}} has no values; under a line [grid], write {0} = [...]", inside);
  }
  throw InputError(
      R"(a grid has a name: write, say, "hedge:eta={{eta}}", and under a line [grid], )"
      "eta = [0.1, 1]");
}

class Expansion {
 public:
  Expansion(const Grid& grid, Plan& plan) : grid_(grid), plan_(plan) {}

  /// A game's own variables turn slowest, so that each game is needed for one stretch of cells.
  void expand() {
    const std::size_t settings = rule_options().size();
    for (const Entry& game : grid_.games) {
      std::vector<Cell> cells = {{.game = game,
                                  .agents = {},
                                  .settings = std::vector<Entry>(settings),
                                  .grid = std::vector<std::string>(plan_.grid_columns.size())}};
      multiply_by_variables(cells);
      multiply_all(cells, grid_.lineups,
                   [](Cell& cell, const Entry& lineup) { cell.agents = lineup; });
      multiply_by_variables(cells);
      for (const Axis& axis : grid_.settings) {
        multiply_all(cells, axis.values, [&](Cell& cell, const Entry& value) {
          cell.settings[axis.setting] = value;
          if (axis.has_column) {
            cell.grid[axis.column] = value.joined();
          }
        });
      }
      multiply_by_variables(cells);
      std::ranges::move(cells, std::back_inserter(plan_.cells));
    }
  }

 private:
  /// A variable multiplies only the cells that mention it, and keeps a value once it has one.
  void multiply_by_variables(std::vector<Cell>& cells) const {
    for (const Axis& axis : grid_.variables) {
      const auto is_open = [&](const Cell& cell) {
        return cell.grid[axis.column].empty() && cell.mentions(axis.placeholder());
      };
      multiply(cells, is_open, axis.values,
               [&](Cell& cell, const Entry& value) { cell.grid[axis.column] = value.joined(); });
      for (Cell& cell : cells) {
        cell.fill(axis.placeholder(), cell.grid[axis.column]);
      }
    }
  }

  using Apply = std::function<void(Cell&, const Entry&)>;

  void multiply_all(std::vector<Cell>& cells, const std::vector<Entry>& values,
                    const Apply& apply) const {
    multiply(cells, [](const Cell&) { return true; }, values, apply);
  }

  /// Puts a cell for each value in place of each cell that `varies`.
  void multiply(std::vector<Cell>& cells, const std::function<bool(const Cell&)>& varies,
                const std::vector<Entry>& values, const Apply& apply) const {
    const std::size_t added = std::ranges::count_if(cells, varies) * (values.size() - 1);
    if (plan_.cells.size() + cells.size() + added > kMaxCells) {
      throw InputError("{}: games x line-ups x grid is over the limit of {}; split the sweep",
                       plan_.source, counted(kMaxCells, "cell"));
    }
    std::vector<Cell> product;
    for (Cell& cell : cells) {
      if (!varies(cell)) {
        product.push_back(std::move(cell));
        continue;
      }
      for (const Entry& value : values) {
        apply(product.emplace_back(cell), value);
      }
    }
    cells = std::move(product);
  }

  const Grid& grid_;
  Plan& plan_;
};

}  // namespace

bool is_identifier(std::string_view name) {
  const auto fits = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
  return !name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
         std::ranges::all_of(name, fits);
}

void check_placeholders(const Grid& grid, const Plan& plan) {
  std::vector<Entry> entries = grid.games;
  entries.insert(entries.end(), grid.lineups.begin(), grid.lineups.end());
  for (const Axis& setting : grid.settings) {
    entries.insert(entries.end(), setting.values.begin(), setting.values.end());
  }
  for (const Entry& entry : entries) {
    at_place(plan.place(entry.line), [&] { refuse_unknown_placeholders(grid, entry); });
  }
  for (const Axis& variable : grid.variables) {
    const auto uses_it = [&](const Entry& entry) { return entry.mentions(variable.placeholder()); };
    if (std::ranges::none_of(entries, uses_it)) {
      throw InputError(R"({0}: nothing uses {1}; put it in a game or agent, as in "NAME:{1}={2}")",
                       plan.place(variable.line), variable.name, variable.placeholder());
    }
  }
}

void add_cells(const Grid& grid, Plan& plan) {
  Expansion(grid, plan).expand();
}

}  // namespace hannan::sweep
