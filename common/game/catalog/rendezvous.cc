#include <array>

#include "hannan/game/catalog/entries.h"
#include "hannan/game/concave_game.h"
#include "hannan/game/limits.h"

namespace hannan::games {
namespace {

/// East, north, west and south, handed out in turn.
constexpr std::array<std::array<double, 2>, 4> kHomes = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A player's conditions are the mean of the others' points.
class Rendezvous final : public ConcaveGame {
 public:
  Rendezvous(std::size_t players, double pull)
      : ConcaveGame("Rendezvous", alike(players, "Player", {"east", "north"})), pull_(pull) {}

  Range range(std::size_t /*seat*/) const override { return {-4, 0}; }
  const ConvexSet& set(std::size_t /*seat*/) const override { return disc_; }
  double gradient_bound(std::size_t /*seat*/) const override { return 4; }
  std::size_t condition_count() const override { return 2; }

  void set_conditions(std::uint64_t /*round*/, const Ragged<double>& points, Random<>& /*chance*/,
                      Ragged<double>& conditions) const override {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const double everyone = total(points, axis);
      for (std::size_t seat = 0; seat < seats(); ++seat) {
        conditions[seat][axis] = (everyone - points[seat][axis]) / static_cast<double>(seats() - 1);
      }
    }
  }

  double payoff(std::size_t seat, std::span<const double> conditions, std::span<const double> point,
                std::span<double> gradient) const override {
    double loss = 0;
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const double to_home = kHomes[seat % kHomes.size()][axis] - point[axis];
      const double to_others = conditions[axis] - point[axis];
      loss += (1 - pull_) * to_home * to_home + pull_ * to_others * to_others;
      gradient[axis] = 2 * ((1 - pull_) * to_home + pull_ * to_others);
    }
    return -loss;
  }

 private:
  double pull_;
  ConvexSet disc_ = Ball{.center = {0, 0}, .radius = 1};
};

}  // namespace

GameEntry rendezvous() {
  return {{"rendezvous",
           "Concave. Each picks a point of a disc, near its own home and near the others.",
           {{"players", "2", "number of players"},
            {"pull", "0.5", "the weight of the others against that of home, from 0 to 1"}}},
          [](const Arguments& arguments) {
            const std::size_t players = arguments.count("players", 2, kMaxPlayers);
            return std::make_shared<Rendezvous>(players, arguments.number("pull", 0, 1));
          }};
}

}  // namespace hannan::games
