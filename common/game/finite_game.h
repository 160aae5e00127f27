#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "hannan/game/game.h"
#include "hannan/game/payoff_table.h"
#include "hannan/math/ragged.h"

namespace hannan {

/// A game in which each player picks one of finitely many actions.
///
/// Its primitive is what each action of each seat would pay against the others' play, for all seats
/// in one call. A many-player game can answer that from a few totals, with no table.
class FiniteGame : public Game {
 public:
  /// Sets `payoffs[seat][a]` to what `seat` gets from `a` while the others keep to `profile`.
  virtual void pure_payoffs(std::span<const Action> profile, Ragged<double>& payoffs) const = 0;

  /// The same in expectation, while the others draw independently from `strategies`.
  virtual void mixed_payoffs(const Ragged<double>& strategies, Ragged<double>& payoffs) const = 0;

  /// Each seat's own payoffs, or nothing if the game keeps no table.
  virtual std::span<const std::shared_ptr<const PayoffTable>> tables() const { return {}; }

  /// One of those, or null.
  std::shared_ptr<const PayoffTable> table(std::size_t seat) const {
    return tables().empty() ? nullptr : tables()[seat];
  }

 protected:
  using Game::Game;
};

}  // namespace hannan
