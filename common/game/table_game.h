#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "hannan/game/finite_game.h"

namespace hannan {

/// A finite game given by a table of payoffs for each player.
class TableGame final : public FiniteGame {
 public:
  /// `payoffs[seat]` is in row-major order. Throws an InputError if it does not fit the players.
  TableGame(std::string_view title, Players players, std::vector<std::vector<double>> payoffs);

  Range range(std::size_t seat) const override { return tables_[seat]->range(); }
  void pure_payoffs(std::span<const Action> profile, Ragged<double>& payoffs) const override;
  void mixed_payoffs(const Ragged<double>& strategies, Ragged<double>& payoffs) const override;
  std::span<const std::shared_ptr<const PayoffTable>> tables() const override { return tables_; }

 private:
  std::vector<std::shared_ptr<const PayoffTable>> tables_;
};

}  // namespace hannan
