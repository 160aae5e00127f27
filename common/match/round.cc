#include "hannan/match/round.h"

#include "hannan/match/concave_round.h"
#include "hannan/match/finite_round.h"
#include "hannan/text/error.h"

namespace hannan {

std::unique_ptr<Round<double>> make_round(const std::shared_ptr<const Game>& game,
                                          const Rules& rules) {
  if (const auto concave = std::dynamic_pointer_cast<const ConcaveGame>(game)) {
    return std::make_unique<ConcaveRound>(concave, rules);
  }
  if (!rules.deviations.empty() && rules.feedback != Feedback::kMixed) {
    throw InputError("deviations are maps of mixed strategies; use --feedback mixed");
  }
  return std::make_unique<FiniteRound<double>>(std::dynamic_pointer_cast<const FiniteGame>(game),
                                               rules);
}

}  // namespace hannan
