#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hannan/game/game.h"
#include "hannan/math/convex_set.h"
#include "hannan/math/ragged.h"
#include "hannan/math/random.h"

namespace hannan {

/// A game in which each player picks a point of a convex set, and has a payoff that is concave in
/// that point (Hazan and Kale, section 2.1).
///
/// A round is scored in two steps. First the others' points and any chance events are boiled down
/// to each seat's *conditions*: a few numbers, such as the rivals' total output. Then the payoff is
/// a function of the conditions and the own point alone, so the referee can ask later what any
/// other point would have paid.
class ConcaveGame : public Game {
 public:
  virtual const ConvexSet& set(std::size_t seat) const = 0;

  /// No gradient of this seat's payoff is longer. It depends on no other seat's payoffs.
  virtual double gradient_bound(std::size_t seat) const = 0;

  /// How many numbers a seat's conditions are.
  virtual std::size_t condition_count() const = 0;

  /// Sets every seat's conditions in this round, which counts from 1. `chance` is the match's own
  /// stream, from which each round must take the same number of draws.
  virtual void set_conditions(std::uint64_t round, const Ragged<double>& points, Random<>& chance,
                              Ragged<double>& conditions) const = 0;

  /// Returns what `point` pays under `conditions`, and writes the gradient there.
  virtual double payoff(std::size_t seat, std::span<const double> conditions,
                        std::span<const double> point, std::span<double> gradient) const = 0;

 protected:
  using Game::Game;

  /// `count` players, named `noun 0` and so on, whose points have these coordinates.
  static Players alike(std::size_t count, const std::string& noun,
                       const std::vector<std::string>& coordinates) {
    Players players = unnamed_players(std::vector(count, coordinates.size()));
    for (std::size_t seat = 0; seat < count; ++seat) {
      players[seat] = {noun + " " + std::to_string(seat), coordinates};
    }
    return players;
  }

  /// The sum of one coordinate over all seats.
  static double total(const Ragged<double>& points, std::size_t coordinate) {
    return sum_of<double>(points.rows(),
                          [&](std::size_t seat) { return points[seat][coordinate]; });
  }
};

inline bool is_concave(const Game& game) {
  return dynamic_cast<const ConcaveGame*>(&game) != nullptr;
}

}  // namespace hannan
