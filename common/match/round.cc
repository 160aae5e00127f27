#include "hannan/match/round.h"

#include "hannan/match/concave_round.h"
#include "hannan/match/finite_round.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {

Feedback default_feedback(const Game& game) {
  return dynamic_cast<const FiniteGame*>(&game) ? Feedback::kActions : Feedback::kMixed;
}

std::vector<std::string> one_for_each_seat(const Game& game, std::vector<std::string> agents) {
  if (agents.size() == 1) {
    agents.resize(game.seats(), agents.front());
  }
  if (agents.size() != game.seats()) {
    throw InputError("the game has {}, but {} were named; give -a once for each, or once for all",
                     counted(game.seats(), "player"), counted(agents.size(), "agent"));
  }
  return agents;
}

std::unique_ptr<Round<double>> make_round(const std::shared_ptr<const Game>& game,
                                          const Rules& rules) {
  if (rules.tremble > 0 && rules.feedback == Feedback::kMixed) {
    throw InputError("noise on moves changes actions, so it cannot go with mixed feedback");
  }
  if (const auto concave = std::dynamic_pointer_cast<const ConcaveGame>(game)) {
    return std::make_unique<ConcaveRound>(concave, rules);
  }
  if (!rules.deviations.empty() && rules.feedback != Feedback::kMixed) {
    throw InputError("deviations are maps of mixed strategies; use --feedback mixed");
  }
  return std::make_unique<FiniteRound<double>>(std::dynamic_pointer_cast<const FiniteGame>(game),
                                               rules, std::span(&rules.seed, 1));
}

}  // namespace hannan
