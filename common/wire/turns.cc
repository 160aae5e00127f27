#include "hannan/wire/turns.h"

#include <algorithm>

namespace hannan {

std::size_t write_turn(std::uint32_t seat, const View& last, Feedback feedback, bool gradients,
                       v1::Turns& turns) {
  if (last.substituted) {
    turns.add_substituted(turns.seats_size());
  }
  turns.add_seats(seat);
  turns.add_rounds(last.round + 1);
  const std::span<const double> points = last.points ? last.points->flat() : last.gradient.first(0);
  const std::span<const double> gradient = gradients ? last.gradient : last.gradient.first(0);

  if (last.round > 0) {
    turns.add_payoffs(last.payoff);
    if (feedback == Feedback::kPayoff) {
      turns.add_actions(last.action);
    }
    for (const Action action : last.actions) {
      turns.add_actions(action);
    }
    if (!points.empty()) {
      turns.mutable_points()->Add(points.begin(), points.end());
    }
    if (!gradient.empty()) {
      turns.mutable_gradients()->Add(gradient.begin(), gradient.end());
    }
  }
  constexpr std::size_t kFixedBytes = 32;
  return kFixedBytes + 2 * last.actions.size() + sizeof(double) * (points.size() + gradient.size());
}

OutcomeShape::OutcomeShape(const Seat& own, bool sends_gradients)
    : seat(own), gradients(sends_gradients), action_counts(count_actions(*own.players)) {
  if (own.feedback == Feedback::kMixed) {
    points = Ragged<double>(action_counts);
  }
}

TurnReader::TurnReader(const v1::Turns& turns)
    : seats_("seats", turns.seats()),
      rounds_("rounds", turns.rounds()),
      payoffs_("payoffs", turns.payoffs()),
      actions_("actions", turns.actions()),
      points_("points", turns.points()),
      gradients_("gradients", turns.gradients()),
      substituted_("substituted", turns.substituted()) {}

TurnReader::Turn TurnReader::next() {
  ++turns_read_;
  round_ = rounds_.take();
  return {seats_.take(), round_};
}

View TurnReader::outcome(OutcomeShape& shape) {
  View view;
  view.round = round_ - 1;
  view.payoff = payoffs_.take();
  view.substituted = substituted_.take_if(turns_read_ - 1);
  if (shape.seat.feedback == Feedback::kMixed) {
    const std::span<double> room = shape.points.flat();
    std::ranges::copy(points_.take(room.size()), room.begin());
    view.points = &shape.points;
  } else {
    read_actions(shape, view);
  }
  if (shape.seat.feedback != Feedback::kPayoff) {
    view.gradient = gradient(shape, view);
  }
  return view;
}

void TurnReader::read_actions(const OutcomeShape& shape, View& view) {
  const auto take_action = [&](std::size_t player) {
    const Action action = actions_.take();
    if (action >= shape.action_counts[player]) {
      throw ProtocolError("an outcome has action {}, which player {} lacks", action, player);
    }
    return action;
  };
  if (shape.seat.feedback == Feedback::kPayoff) {
    view.action = take_action(shape.seat.index);
    return;
  }
  joint_action_.resize(shape.action_counts.size());
  for (std::size_t player = 0; player < joint_action_.size(); ++player) {
    joint_action_[player] = take_action(player);
  }
  view.actions = joint_action_;
  view.action = joint_action_[shape.seat.index];
}

std::span<const double> TurnReader::gradient(const OutcomeShape& shape, const View& view) {
  const std::size_t size = shape.action_counts[shape.seat.index];
  if (shape.gradients) {
    return gradients_.take(size);
  }
  if (!view.points) {
    return shape.seat.table->against(view.actions);
  }
  expected_payoffs_.resize(size);
  shape.seat.table->against<double>(*view.points, expected_payoffs_);
  return expected_payoffs_;
}

}  // namespace hannan
