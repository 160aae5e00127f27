#pragma once

#include <cstddef>
#include <memory>

#include "hannan/analysis/concave_accounts.h"
#include "hannan/game/concave_game.h"
#include "hannan/match/round.h"

namespace hannan {

/// Rounds of a concave game. Its gaps and regrets are upper bounds, as `ConcaveAccounts` explains.
class ConcaveRound final : public Round<double> {
 public:
  /// Throws an InputError unless the feedback is `mixed`.
  ConcaveRound(const std::shared_ptr<const ConcaveGame>& game, const Rules& rules);

  double gap(Equilibrium equilibrium, Average average) const override;

 private:
  void add_own_utility(Seat& seat) const override;
  void admit(std::size_t seat, const Move& move, Moves<double>& moves) const override;
  void score(Outcome<double>& outcome) override;
  double last_nash_gap() const override;
  double largest_gain(std::size_t seat) const override;
  double repeat_tolerance(std::size_t seat) const override;
  AverageSummary summarize(Average average, std::size_t lane) const override;

  const ConcaveGame& concave_;
  Random<> chance_;
  ConcaveAccounts uniform_;
  ConcaveAccounts weighted_;
};

}  // namespace hannan
