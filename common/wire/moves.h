#pragma once

#include <cstddef>
#include <cstdint>

#include "hannan/match/agent.h"
#include "hannan/v1/referee.pb.h"

namespace hannan {

void write_move(std::uint32_t seat, std::uint64_t round, const Move& move, v1::Moves& moves);

/// Throws a ProtocolError unless the parallel arrays agree in length.
void check_moves(const v1::Moves& moves);

/// Calls `take(seat, round, move)` for each move. The moves must have passed `check_moves`.
template <class Take>
void for_each_move(const v1::Moves& moves, Take take) {
  std::span<const double> points(moves.points().data(), moves.points().size());
  for (int i = 0; i < moves.seats_size(); ++i) {
    const std::size_t size = moves.point_sizes().empty() ? 0 : moves.point_sizes(i);
    // Read with a sign, so that a -1 cast to unsigned is refused as -1.
    const auto action = static_cast<Action>(static_cast<std::int32_t>(moves.actions(i)));
    take(moves.seats(i), moves.rounds(i), Move{.action = action, .point = points.first(size)});
    points = points.subspan(size);
  }
}

}  // namespace hannan
