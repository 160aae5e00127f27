#pragma once

#include <cstddef>
#include <span>

#include "hannan/analysis/outcome.h"
#include "hannan/game/table_game.h"

namespace hannan {

/// What every action pays in each lane of `Real`. A game's tables answer for all lanes at once, and
/// a game with none is asked a lane at a time.
template <class Real>
class LanePayoffs {
 public:
  explicit LanePayoffs(const FiniteGame& game)
      : game_(game), table_(dynamic_cast<const TableGame*>(&game)) {
    if (kLanes<Real> > 1 && !table_) {
      moves_.actions.resize(game.seats());
      moves_.points = payoffs_ = Ragged<double>(game.action_counts());
    }
  }

  void evaluate(const Moves<Real>& moves, Ragged<Real>& payoffs) {
    if (!table_) {
      ask_game(moves, payoffs);
    } else if (moves.pure()) {
      table_->look_up(std::span(moves.actions), payoffs);
    } else {
      table_->look_up(moves.points, payoffs);
    }
  }

 private:
  void ask_game(const Moves<Real>& moves, Ragged<Real>& payoffs) {
    if constexpr (kLanes<Real> == 1) {
      evaluate_one(moves.pure(), moves, payoffs);
    } else {
      for (std::size_t lane = 0; lane < kLanes<Real>; ++lane) {
        read_lane<Word<Real>, Action>(moves.actions, lane, moves_.actions);
        read_lane<Real, double>(moves.points.flat(), lane, moves_.points.flat());
        evaluate_one(moves.pure(), moves_, payoffs_);
        write_lane<Real, double>(payoffs.flat(), lane, payoffs_.flat());
      }
    }
  }

  void evaluate_one(bool pure, const Moves<double>& moves, Ragged<double>& payoffs) const {
    if (pure) {
      game_.pure_payoffs(moves.actions, payoffs);
    } else {
      game_.mixed_payoffs(moves.points, payoffs);
    }
  }

  const FiniteGame& game_;
  const TableGame* table_;  // The same game, or null if it has no table.
  // One lane's moves and payoffs.
  Moves<double> moves_;
  Ragged<double> payoffs_;
};

}  // namespace hannan
