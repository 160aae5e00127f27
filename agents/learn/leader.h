#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/vector.h"

namespace hannan {

enum class Recall : std::uint8_t {
  kAllRounds,  ///< Fictitious play.
  kLastRound,  ///< Best-response dynamics.
};

/// Plays only the actions that did best in the rounds that it recalls. Among tied actions it keeps
/// the odds that it had, so it never leaves a Nash equilibrium. Being predictable, it can have
/// regret in proportion to T. A round costs O(m).
template <class Real, Recall kRecall>
class FollowTheLeader final : public Minimizer<Real> {
 public:
  explicit FollowTheLeader(const std::vector<Real>& first)
      : Minimizer<Real>(first), totals_(this->point().size()) {}

  void observe(std::span<const Real> utilities) override {
    for (std::size_t i = 0; i < utilities.size(); ++i) {
      totals_[i] = kRecall == Recall::kAllRounds ? totals_[i] + utilities[i] : utilities[i];
    }
    const Real lead = maximum<Real>(totals_);
    const auto leads = [&](std::size_t i) { return indicator<Real>(totals_[i] >= lead); };

    const std::span<Real> point = this->next_point();
    for (std::size_t i = 0; i < point.size(); ++i) {
      point[i] *= leads(i);
    }
    const Real start_afresh = indicator<Real>(sum<Real>(point) <= kNegligible);
    set_proportional(point, [&](std::size_t i) { return point[i] + start_afresh * leads(i); });
  }

 private:
  std::vector<Real> totals_;
};

}  // namespace hannan
