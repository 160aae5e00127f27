#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hannan/game/profile.h"
#include "hannan/math/ragged.h"
#include "hannan/math/range.h"
#include "hannan/math/vector.h"

namespace hannan {

/// One seat's payoff at every profile, and nothing about any other seat's.
class PayoffTable {
 public:
  /// `payoffs` has an entry for each profile, in row-major order. Throws an InputError if their
  /// number is wrong, or one is not finite or is over the limit.
  PayoffTable(std::span<const std::size_t> action_counts, std::size_t seat,
              std::span<const double> payoffs);

  std::size_t profiles() const { return payoffs_.size(); }
  Range range() const { return range_; }

  double at(std::span<const Action> profile) const { return against(profile)[profile[seat_]]; }

  /// What each own action pays against the others' actions in `profile`. Costs O(players).
  std::span<const double> against(std::span<const Action> profile) const {
    return std::span(payoffs_).subspan(row_start(profile), action_counts_[seat_]);
  }

  /// Copies the same to `payoffs`, where each lane has its own profile.
  template <class Real>
  void against(std::span<const Word<Real>> profile, std::span<Real> payoffs) const {
    const Word<Real> start = row_start(profile);
    PerLane<Real, const double*> rows;
    for (std::size_t lane = 0; lane < rows.size(); ++lane) {
      rows[lane] = &payoffs_[lane_of(start, lane)];
    }
    unrolled(payoffs.size(), [=](std::size_t actions) {
      for_each_below(actions, [=](std::size_t action) {
        payoffs[action] = by_lane<Real>([&](std::size_t lane) { return rows[lane][action]; });
      });
    });
  }

  /// What each own action pays on average against the others' `strategies`. Costs O(profiles), less
  /// for each action that has no probability.
  template <class Real>
  void against(const Ragged<Real>& strategies, std::span<Real> payoffs) const;

  /// The payoffs as the constructor took them.
  std::vector<double> row_major() const;

  bool operator==(const PayoffTable&) const = default;

 private:
  template <class Index>
  Index row_start(std::span<const Index> profile) const {
    Index start{};
    for (std::size_t seat = 0; seat < profile.size(); ++seat) {
      start += profile[seat] * strides_[seat];
    }
    return start;
  }

  /// The first seat from `seat` on that is not the own one.
  std::size_t other_from(std::size_t seat) const { return seat == seat_ ? seat + 1 : seat; }

  template <class Real>
  void add_rows(const Ragged<Real>& strategies, std::size_t seat, const double* rows,
                Real probability, std::span<Real> block) const;

  std::vector<std::size_t> action_counts_;
  std::size_t seat_;
  // A row holds the own actions against one profile of the others, so the own stride is 0.
  std::vector<std::size_t> strides_;
  std::size_t block_seat_ = 0;  // Rows are added up in blocks of this seat's stride.
  Aligned<double> payoffs_;
  Range range_;
};

}  // namespace hannan
