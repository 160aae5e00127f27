#include "hannan/analysis/concave_accounts.h"

namespace hannan {

ConcaveAccounts::ConcaveAccounts(const ConcaveGame& game, Average average)
    : game_(game), average_(average) {
  for (std::size_t seat = 0; seat < game.seats(); ++seat) {
    const std::vector<double> zeros(game.action_counts()[seat]);
    seats_.push_back({.center = center(game.set(seat)), .points = zeros, .gradients = zeros});
  }
}

void ConcaveAccounts::record(const Outcome<double>& outcome) {
  rounds_ = outcome.round;
  const double weight = round_weight(average_, rounds_);
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    Totals& totals = seats_[seat];
    const std::span<const double> point = outcome.moves.points[seat];
    const std::span<const double> gradient = outcome.gradients[seat];
    const auto inward = [&](std::size_t i) { return gradient[i] * (totals.center[i] - point[i]); };
    add_scaled<double>(totals.points, weight, point);
    add_scaled<double>(totals.gradients, weight, gradient);
    totals.payoff += weight * outcome.payoffs[seat];
    totals.gain_at_center += weight * sum_of<double>(point.size(), inward);
    totals.best_gains += weight * linear_gain(game_.set(seat), point, gradient);
  }
}

AverageSummary ConcaveAccounts::summary() const {
  const double weight = larger(1.0, total_weight(average_, rounds_));
  AverageSummary summary;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    const Totals& totals = seats_[seat];
    const double external =
        totals.gain_at_center + linear_gain(game_.set(seat), totals.center, totals.gradients);
    std::vector<double> mean(totals.points.size());
    add_scaled<double>(mean, 1 / weight, totals.points);
    summary.seats.push_back({.average_payoff = totals.payoff / weight,
                             .regrets = {external, totals.best_gains, totals.best_gains},
                             .average_strategy = std::move(mean)});
    summary.cce_gap = larger(external / weight, summary.cce_gap);
    summary.ce_gap = larger(totals.best_gains / weight, summary.ce_gap);
  }
  return summary;
}

}  // namespace hannan
