#include "hannan/analysis/pure_nash.h"

#include "hannan/math/vector.h"

namespace hannan {
namespace {

bool all_best_respond(std::span<const Action> profile, const Ragged<double>& payoffs) {
  for (std::size_t seat = 0; seat < profile.size(); ++seat) {
    if (payoffs[seat][profile[seat]] < maximum(payoffs[seat])) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<std::vector<std::vector<Action>>> pure_nash_equilibria(const FiniteGame& game,
                                                                     std::size_t most_profiles) {
  if (!count_profiles(game.action_counts(), most_profiles)) {
    return std::nullopt;
  }
  std::vector<std::vector<Action>> equilibria;
  std::vector<Action> profile(game.seats());
  Ragged<double> payoffs(game.action_counts());
  do {
    game.pure_payoffs(profile, payoffs);
    if (all_best_respond(profile, payoffs)) {
      equilibria.push_back(profile);
    }
  } while (next_profile(game.action_counts(), profile));
  return equilibria;
}

}  // namespace hannan
