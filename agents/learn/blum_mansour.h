#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/stationary.h"

namespace hannan {

/// Blum and Mansour's reduction from swap regret to external regret.
///
/// Each action has an adviser, which learns what to play in its place. Their advice is the rows of
/// a Markov chain, whose stationary distribution is played; each adviser is then told the utilities
/// scaled by its action's probability. Swap regret is at most the sum of the advisers' external
/// regrets. As they share each round's utilities, that is about one adviser's bound at mT rounds. A
/// round costs O(k m^2) while k actions are in play, and memory is O(m^2).
template <class Real>
class BlumMansour final : public Minimizer<Real> {
 public:
  BlumMansour(const std::vector<Real>& first, const MinimizerMaker<Real>& make_adviser)
      : Minimizer<Real>(first),
        share_(first.size()),
        reached_(first.size(), broadcast<Real>(1.0)),
        followed_(first.size()),
        chain_(first.size() * first.size()) {
    for (std::size_t action = 0; action < first.size(); ++action) {
      advisers_.push_back(make_adviser(first, first.size()));
    }
  }

  void observe(std::span<const Real> utilities) override {
    unrolled(utilities.size(), [=, this](std::size_t size) { update(utilities.first(size)); });
  }

 private:
  static constexpr std::size_t kWorthPruning = 16;

  void update(std::span<const Real> utilities) {
    const std::size_t actions = utilities.size();
    const std::span<const Real> point = this->point();
    const std::span<Real> share = share_;
    for (std::size_t action = 0; action < actions; ++action) {
      const Real probability = point[action];
      for_each_below(actions, [=](std::size_t i) { share[i] = probability * utilities[i]; });
      advisers_[action]->observe(share);
    }

    // Advice that play cannot reach has no say in the result, and is often most of the chain. Those
    // rows just lead back to the last point, which keeps the elimination sparse.
    if (actions >= kWorthPruning) {
      follow_advice();
    }
    for (std::size_t action = 0; action < actions; ++action) {
      const std::span<const Real> advice = advisers_[action]->point();
      const std::span<Real> row = std::span(chain_).subspan(action * actions);
      const Mask<Real> matters = reached_[action] > 0.0;
      for_each_below(actions, [=](std::size_t i) { row[i] = matters ? advice[i] : point[i]; });
    }
    solve_stationary<Real>(chain_, this->next_point().first(actions));
  }

  /// Makes `reached_` positive for just the actions that the advice leads to from the last point.
  void follow_advice() {
    std::ranges::copy(this->point(), reached_.begin());
    std::ranges::fill(followed_, Real{});
    bool spreading = std::ranges::any_of(reached_, [](Real mass) { return any(mass == 0.0); });
    while (std::exchange(spreading, false)) {
      for (std::size_t action = 0; action < reached_.size(); ++action) {
        const Real reached = indicator<Real>(reached_[action] > 0.0);
        if (any(reached > followed_[action])) {
          followed_[action] = reached;
          add_scaled<Real>(reached_, reached, advisers_[action]->point());
          spreading = true;
        }
      }
    }
  }

  std::vector<std::unique_ptr<Minimizer<Real>>> advisers_;
  Aligned<Real> share_;
  std::vector<Real> reached_;
  std::vector<Real> followed_;  // 1 for each action whose advice is already in `reached_`.
  std::vector<Real> chain_;
};

template <class Real>
MinimizerMaker<Real> swap_over(const MinimizerMaker<Real>& base) {
  return [base](const std::vector<Real>& first, std::size_t /*copies*/) {
    return std::make_unique<BlumMansour<Real>>(first, base);
  };
}

}  // namespace hannan
