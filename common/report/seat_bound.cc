#include "hannan/report/seat_bound.h"

#include <cmath>

#include "hannan/game/concave_game.h"

namespace hannan {
namespace {

/// The chance that, in a given round, some seat's sampled play is over its bound.
constexpr double kSamplingRisk = 0.01;

}  // namespace

double SeatBound::at(std::uint64_t round) const {
  const auto t = static_cast<double>(round);
  return payoff_width * (theorem.bound(actions, t) + std::sqrt(sampling * t));
}

std::optional<SeatBound> seat_bound(const Round<double>& round, std::size_t seat,
                                    const std::optional<Guarantee>& theorem) {
  const Game& game = round.game();
  const Rules& rules = round.rules();
  if (!theorem || theorem->in_expectation || is_concave(game) || rules.tremble > 0 ||
      rules.payoff_noise > 0) {
    return std::nullopt;
  }
  const auto actions = static_cast<double>(game.action_counts()[seat]);
  SeatBound bound = {*theorem, actions, game.range(seat).width()};
  if (rules.feedback != Feedback::kMixed) {
    const double power = theorem->kind == RegretKind::kExternal ? 1 : 2;
    const double log_deviations =
        (theorem->kind == RegretKind::kSwap ? actions : power) * std::log(actions);
    const double log_seats = std::log(static_cast<double>(game.seats()) / kSamplingRisk);
    bound.sampling = 2 * (log_deviations + log_seats);
  }
  return bound;
}

}  // namespace hannan
