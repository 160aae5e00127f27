#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hannan/analysis/outcome.h"
#include "hannan/analysis/summary.h"
#include "hannan/game/profile.h"
#include "hannan/math/vector.h"

namespace hannan {

/// The joint distribution is kept for games with up to this many profiles.
inline constexpr std::size_t kMaxJointProfiles = 16'384;

/// The weight that each profile has had, under both averages. A round of actions costs O(players),
/// and one of strategies at most O(profiles).
template <class Real>
class JointPlay {
 public:
  /// `action_counts` must outlast it.
  explicit JointPlay(std::span<const std::size_t> action_counts)
      : action_counts_(action_counts),
        profiles_(count_profiles(action_counts, kMaxJointProfiles).value_or(0)),
        weights_(2 * profiles_) {}

  bool kept() const { return profiles_ > 0; }

  /// Row-major over profiles, or empty.
  std::span<const Real> weights(Average average) const {
    return std::span(weights_).subspan(average == Average::kUniform ? 0 : profiles_, profiles_);
  }

  void record(std::uint64_t round, const Moves<Real>& moves) {
    if (!kept()) {
      return;
    }
    const double weight = round_weight(Average::kWeighted, round);
    if (moves.pure()) {
      const auto index = profile_index<Word<Real>>(action_counts_, moves.actions);
      add_at<Real>(weights_, index, 1);
      add_at<Real>(std::span(weights_).subspan(profiles_), index, weight);
    } else {
      spread(moves.points, 0, 0, broadcast<Real>(1.0), weight);
    }
  }

 private:
  /// Spreads `mass` by the strategies of `seat` and the seats after it. The seats before it have
  /// played the profile numbered `prefix`.
  void spread(const Ragged<Real>& strategies, std::size_t seat, std::size_t prefix, Real mass,
              double weight) {
    const std::span<const Real> strategy = strategies[seat];
    const std::size_t first = prefix * strategy.size();
    const std::size_t later_seats = action_counts_.size() - 1 - seat;
    if (later_seats == 0) {
      add_row(prefix, mass, weight, strategy);
    } else if (later_seats == 1) {
      const std::span<const Real> last = strategies[seat + 1];
      unrolled(last.size(), [=, this](std::size_t size) {
        for_each_positive(strategy, [=, this](Action action) {
          add_row(first + action, mass * strategy[action], weight, last.first(size));
        });
      });
    } else {
      for_each_positive(strategy, [&](Action action) {
        spread(strategies, seat + 1, first + action, mass * strategy[action], weight);
      });
    }
  }

  [[gnu::always_inline]] void add_row(std::size_t row, Real mass, double weight,
                                      std::span<const Real> strategy) {
    Real* const uniform = &weights_[row * strategy.size()];
    Real* const weighted = uniform + profiles_;
    for_each_below(strategy.size(), [=](Action action) {
      const Real share = mass * strategy[action];
      uniform[action] += share;
      weighted[action] += share * weight;
    });
  }

  std::span<const std::size_t> action_counts_;
  std::size_t profiles_;
  std::vector<Real> weights_;  // The uniform ones, and then the weighted ones.
};

}  // namespace hannan
