#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hannan/analysis/outcome.h"
#include "hannan/analysis/summary.h"
#include "hannan/game/concave_game.h"

namespace hannan {

/// The referee's standing accounts for a concave game, under one way of averaging rounds.
///
/// A concave payoff lies below its tangent, so regret on the tangents at the played points is an
/// upper bound on true regret. That takes three numbers for each coordinate, however long the play.
/// Exact figures cost more, and are the job of `PhiAccounts`.
///
/// External regret is against any one point. Swap regret, and internal regret with it, is against
/// any way at all of replacing points.
class ConcaveAccounts {
 public:
  /// `game` must outlive the accounts.
  ConcaveAccounts(const ConcaveGame& game, Average average);

  /// Takes the rounds in order.
  void record(const Outcome<double>& outcome);

  AverageSummary summary() const;

 private:
  struct Totals {
    std::vector<double> center;
    std::vector<double> points;
    std::vector<double> gradients;
    double payoff = 0;
    double gain_at_center = 0;
    double best_gains = 0;
  };

  const ConcaveGame& game_;
  Average average_;
  std::uint64_t rounds_ = 0;
  std::vector<Totals> seats_;
};

}  // namespace hannan
