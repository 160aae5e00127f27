#include "hannan/match/concave_round.h"

#include <fmt/ranges.h>

#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {

ConcaveRound::ConcaveRound(const std::shared_ptr<const ConcaveGame>& game, const Rules& rules)
    : Round(game, rules, {&rules.seed, 1}),
      concave_(*game),
      chance_(rules.seed.derive("chance")),
      uniform_(*game, Average::kUniform),
      weighted_(*game, Average::kWeighted) {
  if (rules.feedback != Feedback::kMixed) {
    throw InputError("the moves of a concave game are points; use --feedback mixed");
  }
}

double ConcaveRound::gap(Equilibrium equilibrium, Average average) const {
  const AverageSummary gaps = summarize(average).front();
  return equilibrium == Equilibrium::kCorrelated ? gaps.ce_gap : gaps.cce_gap;
}

void ConcaveRound::add_own_utility(Seat& seat) const {
  seat.concave = {concave_.set(seat.index), concave_.gradient_bound(seat.index)};
}

void ConcaveRound::submit(std::size_t seat, const Move& move) {
  const ConvexSet& set = concave_.set(seat);
  if (move.point.size() != dimension(set)) {
    const std::string given =
        move.point.empty() ? "an action" : counted(move.point.size(), "number");
    throw InvalidMove(fmt::format("this match takes a list of {}, a point of {}, not {}",
                                  counted(dimension(set), "number"), describe(set), given));
  }
  if (!contains(set, move.point)) {
    const auto shown = move.point.first(std::min<std::size_t>(move.point.size(), 8));
    throw InvalidMove(fmt::format("the point ({}{}) is not in {}", fmt::join(shown, ", "),
                                  shown.size() < move.point.size() ? ", ..." : "", describe(set)));
  }
  const std::span<double> point = open_moves().points[seat];
  std::ranges::copy(move.point, point.begin());
  project(set, point);
}

void ConcaveRound::close() {
  close_by([this](Outcome<double>& outcome) { score(outcome); });
}

void ConcaveRound::score(Outcome<double>& outcome) {
  if (outcome.round == 1) {
    outcome.conditions = Ragged<double>(std::vector(game().seats(), concave_.condition_count()));
  }
  concave_.set_conditions(outcome.round, outcome.moves.points, chance_, outcome.conditions);
  for (std::size_t seat = 0; seat < outcome.payoffs.size(); ++seat) {
    outcome.payoffs[seat] = concave_.payoff(seat, outcome.conditions[seat],
                                            outcome.moves.points[seat], outcome.gradients[seat]);
  }
  uniform_.record(outcome);
  weighted_.record(outcome);
}

double ConcaveRound::last_nash_gap() const {
  return maximum_of<double>(game().seats(), [&](std::size_t seat) {
    return linear_gain(concave_.set(seat), last().moves.points[seat], last().gradients[seat]);
  });
}

double ConcaveRound::largest_gain(std::size_t seat) const {
  return concave_.gradient_bound(seat) * diameter(concave_.set(seat));
}

// Learners that have converged may go on alternating in their last bits.
double ConcaveRound::repeat_tolerance(std::size_t seat) const {
  return 1e-12 * diameter(concave_.set(seat));
}

PerLane<double, AverageSummary> ConcaveRound::summarize(Average average) const {
  return {(average == Average::kUniform ? uniform_ : weighted_).summary()};
}

}  // namespace hannan
