#pragma once

#include "hannan/game/game.h"
#include "hannan/match/seat.h"
#include "hannan/v1/referee.pb.h"

namespace hannan {

v1::Feedback to_wire(Feedback feedback);

/// The feedback that a request names, or the game's default. Throws an InputError.
Feedback requested_feedback(const Game& game, v1::Feedback feedback);

/// Fills in the fields of a set-up that describe the seat.
void write_seat(const Seat& seat, v1::Setup& setup);

/// Throws a ProtocolError if the set-up is inconsistent.
Seat read_seat(const v1::Setup& setup);

}  // namespace hannan
