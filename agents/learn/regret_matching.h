#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/vector.h"

namespace hannan {

enum class Matching : std::uint8_t {
  kPlain,       ///< External regret is at most sqrt(mT).
  kPlus,        ///< Forgets negative regret, so it recovers sooner. The same bound.
  kPredictive,  ///< `kPlus`, counting the latest regret twice. At most 2 sqrt(mT).
};

/// Regret matching: each action's probability is in proportion to the positive part of the regret
/// for not having played it. While there is none, the point stays. It needs no step size, and a
/// round costs O(m).
template <class Real, Matching kKind>
class RegretMatching final : public Minimizer<Real> {
 public:
  explicit RegretMatching(std::vector<Real> first)
      : Minimizer<Real>(std::move(first)), regrets_(this->point().size()) {}

  void observe(std::span<const Real> utilities) override {
    const Real earned = dot(this->point(), utilities);
    for (std::size_t i = 0; i < utilities.size(); ++i) {
      const Real regret = regrets_[i] + (utilities[i] - earned);
      regrets_[i] = kKind == Matching::kPlain ? regret : positive_part(regret);
    }
    set_proportional(this->next_point(), [&](std::size_t i) {
      if constexpr (kKind == Matching::kPredictive) {
        return positive_part(regrets_[i] + (utilities[i] - earned));
      } else {
        return positive_part(regrets_[i]);
      }
    });
  }

 private:
  std::vector<Real> regrets_;
};

}  // namespace hannan
