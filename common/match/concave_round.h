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

  void submit(std::size_t seat, const Move& move) override;
  void close() override;
  double gap(Equilibrium equilibrium, Average average) const override;

 private:
  void add_own_utility(Seat& seat) const override;
  void score(Outcome<double>& outcome);
  double last_nash_gap() const override;
  double largest_gain(std::size_t seat) const override;
  double repeat_tolerance(std::size_t seat) const override;
  PerLane<double, AverageSummary> summarize(Average average) const override;

  const ConcaveGame& concave_;
  Random<> chance_;
  ConcaveAccounts uniform_;
  ConcaveAccounts weighted_;
};

}  // namespace hannan
