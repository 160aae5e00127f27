#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "hannan/analysis/outcome.h"
#include "hannan/game/finite_game.h"

namespace hannan {

/// What every action pays in each lane of `Real`. A game's tables answer for all lanes at once, and
/// a game with none is asked a lane at a time.
template <class Real>
class LanePayoffs {
 public:
  explicit LanePayoffs(const FiniteGame& game) : game_(game), tables_(game.tables()) {
    if (kLanes<Real> > 1 && tables_.empty()) {
      moves_.actions.resize(game.seats());
      moves_.points = payoffs_ = Ragged<double>(game.action_counts());
    }
  }

  void evaluate(const Moves<Real>& moves, Ragged<Real>& payoffs) {
    if (tables_.empty()) {
      ask_game(moves, payoffs);
    }
    for (std::size_t seat = 0; seat < tables_.size(); ++seat) {
      if (moves.pure()) {
        tables_[seat]->against<Real>(moves.actions, payoffs[seat]);
      } else {
        tables_[seat]->against(moves.points, payoffs[seat]);
      }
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
  std::span<const std::shared_ptr<const PayoffTable>> tables_;
  // One lane's moves and payoffs.
  Moves<double> moves_;
  Ragged<double> payoffs_;
};

}  // namespace hannan
