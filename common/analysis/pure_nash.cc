#include "hannan/analysis/pure_nash.h"

#include <algorithm>

#include "hannan/game/limits.h"
#include "hannan/game/tabulate.h"
#include "hannan/math/vector.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {
namespace {

std::vector<bool> stable_profiles(const FiniteGame& game) {
  std::vector<bool> stable(check_table_shape(game.action_counts()), true);
  for_each_choice(game, [&](const Choice& choice) {
    const double best = maximum(choice.payoffs);
    for (Action action = 0; action < choice.payoffs.size(); ++action) {
      if (choice.payoffs[action] < best) {
        stable[choice.index(action)] = false;
      }
    }
  });
  return stable;
}

}  // namespace

std::size_t count_pure_nash_equilibria(const FiniteGame& game) {
  return std::ranges::count(stable_profiles(game), true);
}

std::vector<std::vector<Action>> pure_nash_equilibria(const FiniteGame& game) {
  const std::vector<bool> stable = stable_profiles(game);
  if (const std::size_t count = std::ranges::count(stable, true); count > kMaxPureEquilibria) {
    throw InputError("there are {}, over the limit of {} that can be listed", with_commas(count),
                     with_commas(kMaxPureEquilibria));
  }

  std::vector<std::vector<Action>> equilibria;
  std::vector<Action> profile(game.seats());
  for (const bool is_equilibrium : stable) {
    if (is_equilibrium) {
      equilibria.push_back(profile);
    }
    next_profile(game.action_counts(), profile);
  }
  return equilibria;
}

}  // namespace hannan
