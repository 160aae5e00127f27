#include "hannan/game/payoff_table.h"

#include <algorithm>
#include <cmath>

#include "hannan/game/limits.h"
#include "hannan/math/vector.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {

PayoffTable::PayoffTable(std::span<const std::size_t> action_counts, std::size_t seat,
                         std::span<const double> payoffs)
    : action_counts_(action_counts.begin(), action_counts.end()),
      seat_(seat),
      strides_(action_counts.size()) {
  const std::size_t expected = check_table_shape(action_counts);
  if (payoffs.size() != expected) {
    throw InputError("player {} has {}; expected {}", seat, counted(payoffs.size(), "payoff"),
                     with_commas(expected));
  }

  std::size_t stride = action_counts[seat];
  for (std::size_t other = action_counts.size(); other-- > 0;) {
    if (other != seat) {
      strides_[other] = stride;
      stride *= action_counts[other];
    }
  }

  payoffs_.resize(expected);
  std::vector<Action> profile(action_counts.size());
  for (const double payoff : payoffs) {
    if (std::isnan(payoff) || std::abs(payoff) > kMaxPayoff) {
      throw InputError("player {} has the payoff {}; payoffs must lie within {:g} of zero", seat,
                       payoff, kMaxPayoff);
    }
    payoffs_[row_start(profile) + profile[seat]] = payoff;
    next_profile(action_counts, profile);
  }
  const auto [low, high] = std::ranges::minmax(payoffs);
  range_ = {low, high};
}

void PayoffTable::against(const Ragged<double>& strategies, std::span<double> payoffs) const {
  std::ranges::fill(payoffs, 0.0);
  add_rows(strategies, 0, 0, 1.0, payoffs);
}

void PayoffTable::add_rows(const Ragged<double>& strategies, std::size_t seat, std::size_t start,
                           double probability, std::span<double> payoffs) const {
  if (seat == seat_) {
    ++seat;
  }
  if (seat == strides_.size()) {
    add_scaled(payoffs, probability, std::span(payoffs_).subspan(start));
    return;
  }
  for (const double share : strategies[seat]) {
    if (share > 0) {
      add_rows(strategies, seat + 1, start, probability * share, payoffs);
    }
    start += strides_[seat];
  }
}

std::vector<double> PayoffTable::row_major() const {
  std::vector<double> payoffs;
  payoffs.reserve(profiles());
  std::vector<Action> profile(action_counts_.size());
  do {
    payoffs.push_back(at(profile));
  } while (next_profile(action_counts_, profile));
  return payoffs;
}

}  // namespace hannan
