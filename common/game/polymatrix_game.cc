#include "hannan/game/polymatrix_game.h"

#include <algorithm>
#include <utility>

#include "hannan/math/vector.h"

namespace hannan {
namespace {

std::vector<double> transposed(std::span<const double> matrix, std::size_t rows) {
  const std::size_t columns = matrix.size() / rows;
  std::vector<double> flipped(matrix.size());
  for (std::size_t index = 0; index < matrix.size(); ++index) {
    flipped[index % columns * rows + index / columns] = matrix[index];
  }
  return flipped;
}

}  // namespace

PolymatrixGame::PolymatrixGame(std::string_view title, Players players, std::span<const Edge> edges)
    : FiniteGame(title, std::move(players)), ranges_(seats()) {
  for (const Edge& edge : edges) {
    const auto [first, second] = edge.seats;
    arcs_.push_back({first, second, transposed(edge.payoffs[0], action_counts()[first])});
    arcs_.push_back({second, first, edge.payoffs[1]});
  }
  for (const Arc& arc : arcs_) {
    const auto [low, high] = std::ranges::minmax(arc.payoffs);
    ranges_[arc.seat].low += low;
    ranges_[arc.seat].high += high;
  }
}

std::span<const double> PolymatrixGame::row(const Arc& arc, Action other_action) const {
  const std::size_t actions = action_counts()[arc.seat];
  return std::span(arc.payoffs).subspan(other_action * actions, actions);
}

void PolymatrixGame::pure_payoffs(std::span<const Action> profile, Ragged<double>& payoffs) const {
  std::ranges::fill(payoffs.flat(), 0.0);
  for (const Arc& arc : arcs_) {
    add_scaled(payoffs[arc.seat], 1.0, row(arc, profile[arc.other]));
  }
}

void PolymatrixGame::mixed_payoffs(const Ragged<double>& strategies,
                                   Ragged<double>& payoffs) const {
  std::ranges::fill(payoffs.flat(), 0.0);
  for (const Arc& arc : arcs_) {
    const std::span<const double> strategy = strategies[arc.other];
    for (Action action = 0; action < strategy.size(); ++action) {
      add_scaled(payoffs[arc.seat], strategy[action], row(arc, action));
    }
  }
}

}  // namespace hannan
