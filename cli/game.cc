#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/ranges.h>

#include "hannan/analysis/zero_sum.h"
#include "hannan/cli/commands.h"
#include "hannan/cli/game_argument.h"
#include "hannan/cli/grid.h"
#include "hannan/game/catalog.h"
#include "hannan/game/concave_game.h"
#include "hannan/game/format/json_game.h"
#include "hannan/game/game_file.h"
#include "hannan/game/tabulate.h"
#include "hannan/math/fraction.h"
#include "hannan/text/error.h"
#include "hannan/text/table.h"

namespace hannan::cli {
namespace {

constexpr std::size_t kMostProfilesPrinted = 1'024;
constexpr std::size_t kMostColumnsPrinted = 32;
constexpr std::size_t kMostPlayersPrinted = 12;

std::string format_cell(const TableGame& game, std::span<const Action> profile) {
  std::vector<std::string> payoffs;
  for (std::size_t seat = 0; seat < game.seats(); ++seat) {
    const std::span<const double> choice = game.table(seat)->against(profile);
    const double payoff = choice[profile[seat]];
    payoffs.push_back(short_text(payoff) + (payoff == maximum(choice) ? "*" : ""));
  }
  // A space in place of a last star keeps a column's digits in line.
  return fmt::format("{}{}", fmt::join(payoffs, ", "), payoffs.back().ends_with('*') ? "" : " ");
}

std::string format_payoffs(const TableGame& game) {
  const auto cell = [&](std::span<const Action> profile) { return format_cell(game, profile); };
  return format_grid(game.players(), cell) + "\n" +
         wrap(fmt::format("A cell has each player's payoff in order. A star marks a best response, "
                          "so a cell with all stars is a Nash equilibrium.{}",
                          constant_sum(game) == 0 ? " The game is zero-sum." : ""));
}

/// For a game with no table to print: what each player chooses from, and can get.
std::string format_choices(const Game& game) {
  const auto* concave = dynamic_cast<const ConcaveGame*>(&game);
  std::vector<TextRow> rows = {{"player", "chooses", "payoffs from", "to"}};
  for (std::size_t seat = 0; seat < std::min(game.seats(), kMostPlayersPrinted); ++seat) {
    const Player& player = game.players()[seat];
    const std::string names = listed(player.actions, 5);
    rows.push_back(
        {player.name,
         concave ? fmt::format("({}) in {}", names, describe(concave->set(seat))) : names,
         short_text(game.range(seat).low), short_text(game.range(seat).high)});
  }
  return format_table(rows, 2) + note_on_rest(game.seats(), kMostPlayersPrinted);
}

std::string format_game(const std::shared_ptr<const Game>& game) {
  if (is_concave(*game)) {
    return format_choices(*game) + "\n" +
           wrap(
               "Each player picks a point of a convex set, and its payoff is concave in that "
               "point.");
  }
  if (!fits_table(*game, SIZE_MAX)) {
    return format_choices(*game) + "\n" +
           wrap("The game is too large for a table, and plays without one.");
  }
  const bool is_wide = game->seats() > 1 && game->action_counts()[1] > kMostColumnsPrinted;
  if (is_wide || !fits_table(*game, kMostProfilesPrinted)) {
    return format_choices(*game) + "\n" +
           wrap("The table is too large to print; --json and --out give all of it.");
  }
  return format_payoffs(*tabulate(game));
}

void show_game(const Given& given) {
  const std::shared_ptr<const Game> game = load_game(given.text("GAME"));
  if (given.has("--out")) {
    std::error_code missing;
    if (std::filesystem::equivalent(given.text("GAME"), given.text("--out"), missing)) {
      throw InputError("--out would overwrite the game's own file");
    }
    write_game_file(given.text("--out"), game);
  }
  if (given.has("--json")) {
    print_result(write_json_game(*tabulate(game)));
  } else {
    print_result(describe_game(*game) + "\n" + format_game(game));
  }
}

}  // namespace

Command game_command() {
  return {.name = "game",
          .summary = "Print a game's table with best responses marked, or convert it",
          .examples = {"hannan game chicken", "hannan game mygame.csv --out mygame.nfg"},
          .options = {game_option(),
                      {"--json", "", "Print the game as a .json game file"},
                      {"--out", "FILE", "Also write the game as .nfg, .csv or .json"}},
          .run = show_game};
}

}  // namespace hannan::cli
