#include "hannan/match/round.h"

#include "hannan/match/finite_round.h"

namespace hannan {

std::unique_ptr<Round<double>> make_round(const std::shared_ptr<const Game>& game,
                                          const Rules& rules) {
  return std::make_unique<FiniteRound<double>>(std::dynamic_pointer_cast<const FiniteGame>(game),
                                               rules);
}

}  // namespace hannan
