#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "hannan/analysis/regret_account.h"
#include "hannan/match/agent.h"
#include "hannan/math/random.h"

namespace hannan {

/// Hart and Mas-Colell's rule: leave the last action for another with probability 1/m of the
/// average regret for not having played that one in its place, on a scale of 0 to 1, and otherwise
/// stay.
///
/// If every seat follows it, the play approaches the correlated equilibria with probability 1. It
/// promises nothing against other opponents. A round costs O(m), and memory is O(m^2).
template <class Real>
class HartMasColell final : public BasicAgent<Real> {
 public:
  /// `seeds` has the seat's seed for each lane.
  HartMasColell(const Seat& seat, std::span<const Seed> seeds)
      : random_(seeds),
        account_(seat.actions()),
        strategy_(uniform_distribution<Real>(seat.actions())),
        inertia_(static_cast<double>(seat.actions()) * seat.range.width()) {}

  BasicMove<Real> act() override { return {.action = random_.sample(strategy_)}; }

  void observe(const BasicView<Real>& view) override {
    ++rounds_;
    const double scale = reciprocal_or_zero(inertia_ * rounds_);
    std::ranges::fill(strategy_, Real{});
    for_each_index<Real>(view.action, [&](Action played, Real share) {
      account_.record(played, share, view.gradient);
      const std::span<const Real> gains = account_.gains(played);
      const auto leaving = [&](std::size_t other) { return scale * positive_part(gains[other]); };
      for (Action other = 0; other < gains.size(); ++other) {
        strategy_[other] += share * leaving(other);
      }
      strategy_[played] += share * (1.0 - sum_of<Real>(gains.size(), leaving));
    });
  }

 private:
  Random<Real> random_;
  RegretAccount<Real> account_;
  std::vector<Real> strategy_;
  double inertia_;
  double rounds_ = 0;
};

}  // namespace hannan
