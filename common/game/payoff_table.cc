#include "hannan/game/payoff_table.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "hannan/game/limits.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {
namespace {

/// With many players a row is too short to run as vectors, so up to this many payoffs are weighed
/// together, and the last seats' strategies are applied to their sums.
constexpr std::size_t kMaxBlock = 128;

/// Replaces the first of the rows in `block`, one for each action, by their mean under `strategy`.
template <class Real>
std::span<Real> mix_rows(std::span<Real> block, std::span<const Real> strategy) {
  const std::span<Real> mean = block.first(block.size() / strategy.size());
  for_each_below(mean.size(), [=](std::size_t i) { mean[i] *= strategy[0]; });
  for (Action action = 1; action < strategy.size(); ++action) {
    add_scaled<Real>(mean, strategy[action], block.subspan(action * mean.size()));
  }
  return mean;
}

}  // namespace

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
      if (stride <= kMaxBlock || other_from(other + 1) >= action_counts.size()) {
        block_seat_ = other;
      }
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
    payoffs_[row_start<Action>(profile) + profile[seat]] = payoff;
    next_profile(action_counts, profile);
  }
  const auto [low, high] = std::ranges::minmax(payoffs);
  range_ = {low, high};
}

template <class Real>
void PayoffTable::against(const Ragged<Real>& strategies, std::span<Real> payoffs) const {
  if (strides_.size() == 1) {
    std::ranges::transform(payoffs_, payoffs.begin(), broadcast<Real, double>);
    return;
  }
  const auto weigh = [&](std::span<Real> block) {
    for_each_below(block.size(), [=](std::size_t i) { block[i] = Real{}; });
    add_rows(strategies, other_from(0), payoffs_.data(), broadcast<Real>(1.0), block);
  };
  if (other_from(block_seat_ + 1) >= strides_.size()) {
    weigh(payoffs);
    return;
  }
  std::array<Real, kMaxBlock> sums;
  std::span<Real> block = std::span(sums).first(strides_[block_seat_]);
  weigh(block);
  for (std::size_t seat = other_from(block_seat_ + 1); seat < strides_.size();
       seat = other_from(seat + 1)) {
    block = mix_rows(block, strategies[seat]);
  }
  std::ranges::copy(block, payoffs.begin());
}

template <class Real>
void PayoffTable::add_rows(const Ragged<Real>& strategies, std::size_t seat, const double* rows,
                           Real probability, std::span<Real> block) const {
  const std::span<const Real> strategy = strategies[seat];
  if (seat < block_seat_) {
    for_each_positive(strategy, [&](Action action) {
      add_rows(strategies, other_from(seat + 1), rows + action * strides_[seat],
               probability * strategy[action], block);
    });
    return;
  }
  unrolled(block.size(), [=](std::size_t size) {
    for_each_positive(strategy, [=](Action action) {
      const Real weight = probability * strategy[action];
      const double* const row = rows + action * size;
      for_each_below(size, [=](std::size_t i) { block[i] += weight * row[i]; });
    });
  });
}

template void PayoffTable::against(const Ragged<double>&, std::span<double>) const;
template void PayoffTable::against(const Ragged<Lanes>&, std::span<Lanes>) const;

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
