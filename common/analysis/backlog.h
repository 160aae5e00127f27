#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hannan/game/profile.h"
#include "hannan/math/aligned.h"
#include "hannan/math/vector.h"

namespace hannan {

/// A seat's latest rounds of mixed play, sorted by action.
///
/// A large regret table does not fit the caches. Entering many rounds in one row before going on to
/// the next fetches each row once for them all. A row still gets its rounds in order, so the sums
/// are the same whenever the backlog is cleared.
template <class Real>
class Backlog {
 public:
  explicit Backlog(std::size_t actions) : by_action_(actions) {}

  bool full() const { return payoffs_.size() >= kRounds * by_action_.size(); }

  void add(std::uint64_t round, std::span<const Real> strategy, std::span<const Real> payoffs) {
    for_each_positive(strategy, [&](Action action) {
      by_action_[action].push_back({strategy[action], round, payoffs_.size()});
    });
    payoffs_.insert(payoffs_.end(), payoffs.begin(), payoffs.end());
  }

  /// Calls `enter(round, action, share, payoffs)` for each action of each round, and forgets them.
  template <class Enter>
  void clear(Enter enter) {
    for (Action action = 0; action < by_action_.size(); ++action) {
      for (const Entry& entry : by_action_[action]) {
        enter(entry.round, action, entry.share,
              std::span(payoffs_).subspan(entry.payoffs_at, by_action_.size()));
      }
      by_action_[action].clear();
    }
    payoffs_.clear();
  }

 private:
  static constexpr std::size_t kRounds = 32;

  struct Entry {
    Real share;
    std::uint64_t round;
    std::size_t payoffs_at;
  };

  std::vector<std::vector<Entry>> by_action_;
  Aligned<Real> payoffs_;
};

}  // namespace hannan
