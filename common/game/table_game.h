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

  /// Both kinds of payoffs, for one run or a run in each lane. `play` is a profile, or strategies.
  template <class Play, class Real>
  void look_up(const Play& play, Ragged<Real>& payoffs) const {
    for (std::size_t seat = 0; const auto& own : tables_) {
      own->template against<Real>(play, payoffs[seat++]);
    }
  }

 private:
  std::vector<std::shared_ptr<const PayoffTable>> tables_;
};

}  // namespace hannan
