#include "hannan/game/table_game.h"

#include <utility>

#include "hannan/text/error.h"

namespace hannan {

TableGame::TableGame(std::string_view title, Players players,
                     std::vector<std::vector<double>> payoffs)
    : FiniteGame(title, std::move(players)) {
  if (payoffs.size() != seats()) {
    throw InputError("there are payoffs for {} players; expected {}", payoffs.size(), seats());
  }
  for (std::size_t seat = 0; seat < seats(); ++seat) {
    // Freeing each list once it is copied keeps a large game from being held twice.
    const std::vector<double> own = std::move(payoffs[seat]);
    tables_.push_back(std::make_shared<const PayoffTable>(action_counts(), seat, own));
  }
}

void TableGame::pure_payoffs(std::span<const Action> profile, Ragged<double>& payoffs) const {
  look_up(profile, payoffs);
}

void TableGame::mixed_payoffs(const Ragged<double>& strategies, Ragged<double>& payoffs) const {
  look_up(strategies, payoffs);
}

}  // namespace hannan
