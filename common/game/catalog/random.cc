#include "hannan/math/random.h"

#include <limits>
#include <utility>
#include <vector>

#include "hannan/game/catalog/entries.h"
#include "hannan/game/catalog/per_player.h"
#include "hannan/game/limits.h"
#include "hannan/game/table_game.h"
#include "hannan/text/number.h"

namespace hannan::games {
namespace {

std::vector<std::size_t> read_shape(const Arguments& arguments) {
  std::vector<std::size_t> shape;
  for (const std::string_view count : split(arguments.text("actions"), 'x')) {
    shape.push_back(require_count(arguments.place("actions"), count, 1, kMaxActions));
  }
  return one_for_each_player(arguments, "actions", std::move(shape), kMaxTablePlayers);
}

std::shared_ptr<const Game> make_random(const Arguments& arguments) {
  const std::vector<std::size_t> shape = read_shape(arguments);
  const std::size_t profiles = check_table_shape(shape);
  const Seed seed =
      Seed::from_number(arguments.count("seed", 0, std::numeric_limits<std::uint64_t>::max()));

  std::vector<std::vector<double>> payoffs(shape.size());
  for (std::size_t seat = 0; seat < shape.size(); ++seat) {
    // With one stream for all, a player could work out the others' payoffs from its own.
    Random stream(seed.derive("payoffs", seat));
    payoffs[seat].resize(profiles);
    std::ranges::generate(payoffs[seat], [&] { return stream.uniform(); });
  }
  if (arguments.flag("zero-sum")) {
    std::ranges::fill(payoffs.back(), 0.0);
    for (std::size_t seat = 0; seat + 1 < shape.size(); ++seat) {
      add_scaled<double>(payoffs.back(), -1, payoffs[seat]);
    }
  }
  return std::make_shared<TableGame>("Random game", unnamed_players(shape), std::move(payoffs));
}

}  // namespace

GameEntry random() {
  return {{"random",
           "Every payoff is drawn uniformly from [0, 1).",
           {{"players", "", "number of players; 2 unless `actions` lists more"},
            {"actions", "3", "actions of each player, or one count each, as in 2x3x4"},
            {"seed", "0", "picks the game"},
            {"zero-sum", "false", "whether the last player pays the others' payoffs"}}},
          make_random};
}

}  // namespace hannan::games
