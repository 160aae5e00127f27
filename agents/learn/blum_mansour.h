#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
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
/// round costs O(m^3), and memory is O(m^2).
template <class Real>
class BlumMansour final : public Minimizer<Real> {
 public:
  BlumMansour(const std::vector<Real>& first, const MinimizerMaker<Real>& make_adviser)
      : Minimizer<Real>(first), share_(first.size()), chain_(first.size() * first.size()) {
    for (std::size_t action = 0; action < first.size(); ++action) {
      advisers_.push_back(make_adviser(first, first.size()));
    }
  }

  void observe(std::span<const Real> utilities) override {
    const std::size_t actions = utilities.size();
    for (std::size_t action = 0; action < actions; ++action) {
      const Real probability = this->point()[action];
      for (std::size_t i = 0; i < actions; ++i) {
        share_[i] = probability * utilities[i];
      }
      advisers_[action]->observe(share_);
      std::ranges::copy(advisers_[action]->point(), &chain_[action * actions]);
    }
    solve_stationary<Real>(chain_, this->next_point());
  }

 private:
  std::vector<std::unique_ptr<Minimizer<Real>>> advisers_;
  std::vector<Real> share_;
  std::vector<Real> chain_;
};

template <class Real>
MinimizerMaker<Real> swap_over(const MinimizerMaker<Real>& base) {
  return [base](const std::vector<Real>& first, std::size_t /*copies*/) {
    return std::make_unique<BlumMansour<Real>>(first, base);
  };
}

}  // namespace hannan
