#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "hannan/match/round.h"

namespace hannan {

/// What an organiser may change about a match.
struct Twists {
  bool is_public = false;  ///< Every seat is given every player's table.
  std::optional<std::uint64_t> announced_rounds = std::nullopt;  ///< Shown in place of the length.
};

/// A match whose moves arrive one at a time, in any order, or not at all. A round closes with its
/// last move. When a move is overdue is for the caller to say, by a `TimeBank`.
class Match {
 public:
  /// Throws an InputError if the twists do not suit the game.
  explicit Match(std::unique_ptr<Round<double>> round, const Twists& twists = {});

  /// What the agent in a seat is told before play.
  Seat seat(std::size_t index) const;

  const Round<double>& round() const { return *round_; }

  /// The round that is taking moves.
  std::uint64_t open_round() const { return round_->last().round + 1; }

  /// Whether the open round still needs this seat's move.
  bool awaits(std::size_t seat) const {
    return seats_[seat].moved_in < open_round() && !round_->finished();
  }

  /// Takes an awaited seat's move, and returns whether it closed the round. After an InvalidMove
  /// the seat is still awaited.
  bool submit(std::size_t seat, const Move& move);

  /// Moves for an awaited seat, at random from the match's seed, and returns whether that closed
  /// the round. The seat scores its worst payoff for it, so missing never beats playing.
  bool substitute(std::size_t seat);

  /// `submit`, for a move that was made in the seat's place.
  bool submit_missed(std::size_t seat, const Move& move);

  bool missed_last(std::size_t seat) const { return seats_[seat].missed_last; }

  View view(std::size_t seat) const {
    View view = round_->view(seat);
    view.substituted = missed_last(seat);
    return view;
  }

  /// The seat's mean payoff so far, with missed moves at its worst payoff.
  double score(std::size_t seat) const;

  /// The seat's payoff in the last round, or its worst if it missed the move.
  double last_score(std::size_t seat) const;

  std::uint64_t missed_moves(std::size_t seat) const { return seats_[seat].missed_moves; }

 private:
  struct SeatState {
    std::uint64_t moved_in = 0;
    std::uint64_t missed_moves = 0;
    double total_score = 0;
    bool missed_open = false;
    bool missed_last = false;
  };

  void close();

  std::unique_ptr<Round<double>> round_;
  std::vector<SeatState> seats_;
  std::size_t awaited_;
  Twists twists_;
};

}  // namespace hannan
