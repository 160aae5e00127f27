#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hannan/game/profile.h"
#include "hannan/math/ragged.h"
#include "hannan/math/range.h"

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

  /// What each own action pays on average against the others' `strategies`. Costs O(profiles), less
  /// for each action that has no probability.
  void against(const Ragged<double>& strategies, std::span<double> payoffs) const;

  /// The payoffs as the constructor took them.
  std::vector<double> row_major() const;

 private:
  std::size_t row_start(std::span<const Action> profile) const {
    std::size_t start = 0;
    for (std::size_t seat = 0; seat < strides_.size(); ++seat) {
      start += profile[seat] * strides_[seat];
    }
    return start;
  }

  void add_rows(const Ragged<double>& strategies, std::size_t seat, std::size_t start,
                double probability, std::span<double> payoffs) const;

  std::vector<std::size_t> action_counts_;
  std::size_t seat_;
  // A row holds the own actions against one profile of the others, so the own stride is 0.
  std::vector<std::size_t> strides_;
  std::vector<double> payoffs_;
  Range range_;
};

}  // namespace hannan
