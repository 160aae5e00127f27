#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/math/vector.h"

namespace hannan {

enum class Matching : std::uint8_t {
  kPlain,       ///< External regret is at most sqrt(mT).
  kPlus,        ///< Forgets negative regret, so it recovers sooner. The same bound.
  kPredictive,  ///< `kPlus`, counting the latest regret twice. At most 2 sqrt(mT).
  kDiscounted,  ///< Brown and Sandholm's discounts. At most sqrt(m) (sqrt(T) + ln T + 1).
};

/// Regret matching: each action's probability is in proportion to the positive part of the regret
/// for not having played it. While there is none, the point stays. It needs no step size, and a
/// round costs O(m).
template <class Real, Matching kKind>
class RegretMatching final : public Minimizer<Real> {
 public:
  explicit RegretMatching(const std::vector<Real>& first)
      : Minimizer<Real>(first), regrets_(this->point().size()) {}

  void observe(std::span<const Real> utilities) override {
    unrolled(utilities.size(), [=, this](std::size_t size) { update(utilities.first(size)); });
  }

 private:
  void update(std::span<const Real> utilities) {
    const Real earned = dot(utilities, this->point());
    const double discount = next_discount();
    const std::span<Real> regrets = regrets_;
    const auto weight = [=](std::size_t i) {
      if constexpr (kKind == Matching::kPlus) {
        return regrets[i];
      } else if constexpr (kKind == Matching::kPredictive) {
        return positive_part(regrets[i] + (utilities[i] - earned));
      } else {
        return positive_part(regrets[i]);
      }
    };
    const Real total = sum_of<Real>(utilities.size(), [=](std::size_t i) {
      regrets[i] = remembered(regrets[i] + (utilities[i] - earned), discount);
      return weight(i);
    });
    set_proportional(this->next_point().first(utilities.size()), weight, total);
  }

  /// The share of positive regret that outlasts round t: all of it, or t^1.5 / (t^1.5 + 1).
  double next_discount() {
    if constexpr (kKind == Matching::kDiscounted) {
      ++round_;
      const double power = round_ * std::sqrt(round_);
      return power / (power + 1);
    } else {
      return 1;
    }
  }

  static Real remembered(Real regret, [[maybe_unused]] double discount) {
    if constexpr (kKind == Matching::kPlain) {
      return regret;
    } else if constexpr (kKind == Matching::kDiscounted) {
      return regret > 0.0 ? discount * regret : 0.5 * regret;
    } else {
      return positive_part(regret);
    }
  }

  Aligned<Real> regrets_;
  double round_ = 0;
};

}  // namespace hannan
