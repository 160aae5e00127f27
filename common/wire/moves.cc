#include "hannan/wire/moves.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "hannan/wire/error.h"

namespace hannan {

void write_move(std::uint32_t seat, std::uint64_t round, const Move& move, v1::Moves& moves) {
  if (!move.point.empty() || !moves.point_sizes().empty()) {
    while (moves.point_sizes_size() < moves.seats_size()) {
      moves.add_point_sizes(0);
    }
    moves.add_point_sizes(move.point.size());
    moves.mutable_points()->Add(move.point.begin(), move.point.end());
  }
  moves.add_seats(seat);
  moves.add_rounds(round);
  // An action too large for the wire must stay invalid, and not wrap round to a valid one.
  moves.add_actions(std::min<Action>(move.action, std::numeric_limits<std::uint32_t>::max()));
}

void check_moves(const v1::Moves& moves) {
  const int count = moves.seats_size();
  const auto& sizes = moves.point_sizes();
  if (moves.rounds_size() != count || moves.actions_size() != count ||
      (!sizes.empty() && sizes.size() != count)) {
    throw ProtocolError(
        "the arrays of moves differ in length: {} seats, {} rounds, {} actions, {} point_sizes",
        count, moves.rounds_size(), moves.actions_size(), sizes.size());
  }
  const std::uint64_t numbers = std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0});
  if (std::cmp_not_equal(numbers, moves.points_size())) {
    throw ProtocolError("point_sizes add up to {}, but points has {} numbers", numbers,
                        moves.points_size());
  }
}

}  // namespace hannan
