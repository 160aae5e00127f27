#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hannan/match/agent.h"
#include "hannan/v1/referee.pb.h"
#include "hannan/wire/cursor.h"

namespace hannan {

/// Adds a turn for the round after `last`, with `last` as its outcome unless that is round 0.
/// Returns a bound on the bytes that the turn, or the move that answers it, can take.
std::size_t write_turn(std::uint32_t seat, const View& last, Feedback feedback, bool gradients,
                       v1::Turns& turns);

/// What it takes to read one seat's outcomes.
struct OutcomeShape {
  OutcomeShape(const Seat& own, bool sends_gradients);

  Seat seat;
  bool gradients;
  std::vector<std::size_t> action_counts;
  Ragged<double> points;  ///< Room for a mixed profile.
};

/// Reads turns in order: `next`, and then `outcome` for any round but the first. Throws a
/// ProtocolError where the arrays do not fit the seats.
class TurnReader {
 public:
  struct Turn {
    std::uint32_t seat;
    std::uint64_t round;
  };

  explicit TurnReader(const v1::Turns& turns);

  bool done() const { return seats_.empty(); }
  Turn next();

  /// The outcome in the current turn. Gradients that were not sent are worked out from the seat's
  /// table, by the code that the referee uses. The view lasts until the next call.
  View outcome(OutcomeShape& shape);

 private:
  void read_actions(const OutcomeShape& shape, View& view);
  std::span<const double> gradient(const OutcomeShape& shape, const View& view);

  Cursor<std::uint32_t> seats_;
  Cursor<std::uint64_t> rounds_;
  Cursor<double> payoffs_;
  Cursor<std::uint32_t> actions_;
  Cursor<double> points_;
  Cursor<double> gradients_;
  Cursor<std::uint32_t> substituted_;
  std::uint32_t turns_read_ = 0;
  std::uint64_t round_ = 0;
  std::vector<Action> joint_action_;
  std::vector<double> expected_payoffs_;
};

}  // namespace hannan
