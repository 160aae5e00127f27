#include "hannan/game/tabulate.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "hannan/game/limits.h"
#include "hannan/math/fraction.h"
#include "hannan/text/error.h"

namespace hannan {
namespace {

/// The error of a computed payoff, as a share of the seat's largest.
constexpr double kPayoffRounding = 1e-14;

}  // namespace

void for_each_choice(const FiniteGame& game, const std::function<void(const Choice&)>& visit) {
  const std::span<const std::size_t> shape = game.action_counts();
  const std::size_t profiles = check_table_shape(shape);
  std::vector<Action> profile(game.seats());
  Ragged<double> payoffs(shape);
  for (std::size_t index = 0; index < profiles; ++index, next_profile(shape, profile)) {
    // One answer covers all of a seat's own actions, so it is taken where the seat plays 0.
    if (std::ranges::min(profile) > 0) {
      continue;
    }
    game.pure_payoffs(profile, payoffs);
    std::size_t stride = profiles;
    for (std::size_t seat = 0; seat < shape.size(); ++seat) {
      stride /= shape[seat];
      if (profile[seat] == 0) {
        visit({seat, index, stride, payoffs[seat]});
      }
    }
  }
}

bool fits_table(const Game& game, std::size_t most_profiles) {
  const std::size_t most = std::min(most_profiles, kMaxTablePayoffs / game.seats());
  return dynamic_cast<const FiniteGame*>(&game) != nullptr && game.seats() <= kMaxTablePlayers &&
         count_profiles(game.action_counts(), most);
}

std::shared_ptr<const TableGame> tabulate(const std::shared_ptr<const Game>& game) {
  if (auto table = std::dynamic_pointer_cast<const TableGame>(game)) {
    return table;
  }
  const auto* finite = dynamic_cast<const FiniteGame*>(game.get());
  if (!finite) {
    throw InputError("the game has no table, as its players choose from convex sets");
  }

  std::vector tables(game->seats(), std::vector<double>(check_table_shape(game->action_counts())));
  std::vector<double> tolerances;
  for (std::size_t seat = 0; seat < tables.size(); ++seat) {
    const Range range = game->range(seat);
    tolerances.push_back(kPayoffRounding * std::max(-range.low, range.high));
  }
  for_each_choice(*finite, [&](const Choice& choice) {
    for (Action action = 0; action < choice.payoffs.size(); ++action) {
      tables[choice.seat][choice.index(action)] =
          snapped(choice.payoffs[action], tolerances[choice.seat]);
    }
  });
  return std::make_shared<const TableGame>(game->title(), game->players(), std::move(tables));
}

}  // namespace hannan
