#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "hannan/game/finite_game.h"

namespace hannan {

/// Players on a graph. Each edge is a two-player game, and a player takes one action into all of
/// its edges and gets the sum. A round is linear in the number of edges.
class PolymatrixGame final : public FiniteGame {
 public:
  struct Edge {
    std::array<std::size_t, 2> seats;  ///< Two different ones.
    /// For each of the two, in row-major order with a row for each action of the first.
    std::array<std::vector<double>, 2> payoffs;
  };

  /// Throws an InputError if the game is over a limit.
  PolymatrixGame(std::string_view title, Players players, std::span<const Edge> edges);

  Range range(std::size_t seat) const override { return ranges_[seat]; }
  void pure_payoffs(std::span<const Action> profile, Ragged<double>& payoffs) const override;
  void mixed_payoffs(const Ragged<double>& strategies, Ragged<double>& payoffs) const override;

 private:
  /// What one end of an edge pays: a row of own actions for each action of the other end.
  struct Arc {
    std::size_t seat;
    std::size_t other;
    std::vector<double> payoffs;
  };

  std::span<const double> row(const Arc& arc, Action other_action) const;

  std::vector<Arc> arcs_;
  std::vector<Range> ranges_;
};

}  // namespace hannan
