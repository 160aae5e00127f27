#include "hannan/wire/setup.h"

#include <algorithm>
#include <utility>

#include "hannan/game/limits.h"
#include "hannan/match/round.h"
#include "hannan/wire/cursor.h"
#include "hannan/wire/error.h"

namespace hannan {
namespace {

void write_range(Range range, v1::Range& message) {
  message.set_low(range.low);
  message.set_high(range.high);
}

Range read_range(const v1::Range& message) {
  return {message.low(), message.high()};
}

void write_set(const Simplex& /*simplex*/, v1::Concave& message) {
  message.mutable_simplex();
}

void write_set(const Box& box, v1::Concave& message) {
  for (const Range side : box.sides) {
    write_range(side, *message.mutable_box()->add_sides());
  }
}

void write_set(const Ball& ball, v1::Concave& message) {
  message.mutable_ball()->mutable_center()->Add(ball.center.begin(), ball.center.end());
  message.mutable_ball()->set_radius(ball.radius);
}

ConvexSet read_set(const v1::Concave& message, std::size_t coordinates) {
  if (message.has_box()) {
    Box box;
    for (const v1::Range& side : message.box().sides()) {
      box.sides.push_back(read_range(side));
    }
    return box;
  }
  if (message.has_ball()) {
    const auto& center = message.ball().center();
    return Ball{{center.begin(), center.end()}, message.ball().radius()};
  }
  if (!message.has_simplex()) {
    throw ProtocolError("a set-up has a kind of set that this version does not know");
  }
  return Simplex{coordinates};
}

void append_table(const PayoffTable& table, google::protobuf::RepeatedField<double>& field) {
  const std::vector<double> payoffs = table.row_major();
  field.Add(payoffs.begin(), payoffs.end());
}

/// The tables in `field`, which are those of `count` players from `first` on.
std::vector<std::shared_ptr<const PayoffTable>> read_tables(
    const google::protobuf::RepeatedField<double>& field, const Players& players, std::size_t first,
    std::size_t count) {
  Cursor payoffs("table", field);
  std::vector<std::shared_ptr<const PayoffTable>> tables(count);
  for (std::size_t index = 0; index < count; ++index) {
    tables[index] = std::make_shared<const PayoffTable>(count_actions(players), first + index,
                                                        payoffs.take(field.size() / count));
  }
  return tables;
}

Players read_players(const v1::Setup& setup) {
  Players players;
  for (const v1::Player& player : setup.players()) {
    players.push_back({player.name(), {player.actions().begin(), player.actions().end()}});
  }
  check_shape(count_actions(players));
  return with_usable_names(std::move(players));
}

// The schema lists the same values in the same order, after its unspecified one.
Feedback from_wire(v1::Feedback feedback) {
  if (feedback == v1::FEEDBACK_UNSPECIFIED || !v1::Feedback_IsValid(feedback)) {
    throw InputError("feedback {} is unknown to this version", static_cast<int>(feedback));
  }
  return static_cast<Feedback>(feedback - 1);
}

}  // namespace

v1::Feedback to_wire(Feedback feedback) {
  return static_cast<v1::Feedback>(static_cast<int>(feedback) + 1);
}

Feedback requested_feedback(const Game& game, v1::Feedback feedback) {
  return feedback == v1::FEEDBACK_UNSPECIFIED ? default_feedback(game) : from_wire(feedback);
}

void write_seat(const Seat& seat, v1::Setup& setup) {
  setup.set_player(seat.index);
  for (const Player& player : *seat.players) {
    v1::Player& message = *setup.add_players();
    message.set_name(player.name);
    message.mutable_actions()->Add(player.actions.begin(), player.actions.end());
  }
  setup.set_feedback(to_wire(seat.feedback));
  setup.set_rounds(seat.rounds);
  write_range(seat.range, *setup.mutable_payoff_range());
  setup.set_seed(std::string(seat.seed.bytes.begin(), seat.seed.bytes.end()));
  if (seat.table) {
    append_table(*seat.table, *setup.mutable_table());
  }
  for (const auto& table : seat.public_tables) {
    append_table(*table, *setup.mutable_public_tables());
  }
  if (seat.concave) {
    v1::Concave& message = *setup.mutable_concave();
    std::visit([&](const auto& set) { write_set(set, message); }, seat.concave->set);
    message.set_gradient_bound(seat.concave->gradient_bound);
  }
}

Seat read_seat(const v1::Setup& setup) try {
  Seat seat;
  seat.index = setup.player();
  seat.players = std::make_shared<const Players>(read_players(setup));
  seat.feedback = from_wire(setup.feedback());
  seat.rounds = setup.rounds();
  seat.range = read_range(setup.payoff_range());
  if (seat.index >= seat.players->size() || setup.seed().size() != seat.seed.bytes.size()) {
    throw InputError("its player or its seed is out of range");
  }
  std::ranges::copy(setup.seed(), seat.seed.bytes.begin());

  if (!setup.table().empty()) {
    seat.table = read_tables(setup.table(), *seat.players, seat.index, 1).front();
  } else if (!setup.gradients() && seat.feedback != Feedback::kPayoff) {
    throw InputError("it has neither a table nor gradients");
  }
  if (!setup.public_tables().empty()) {
    seat.public_tables = read_tables(setup.public_tables(), *seat.players, 0, seat.players->size());
  }
  if (setup.has_concave()) {
    seat.concave = {read_set(setup.concave(), seat.actions()), setup.concave().gradient_bound()};
    if (dimension(seat.concave->set) != seat.actions()) {
      throw InputError("its set has the wrong dimension");
    }
  }
  return seat;
} catch (const InputError& error) {
  throw ProtocolError("the referee sent a bad set-up: {}", error.what());
}

}  // namespace hannan
