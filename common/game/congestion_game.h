#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "hannan/game/finite_game.h"

namespace hannan {

inline constexpr std::size_t kMaxResources = 100'000;

/// The resources on all routes of all players, which is the work of one round.
inline constexpr std::size_t kMaxRouteSteps = 50'000'000;

/// Rosenthal's game: each player picks a route, and pays for every resource on it a cost that
/// depends on the number of its users. A payoff is minus that cost.
///
/// Costs are affine, so mixed play needs only the expected loads. A round is linear in players.
class CongestionGame final : public FiniteGame {
 public:
  struct Resource {
    double fixed = 0;
    double per_user = 0;

    double cost(double users) const { return fixed + per_user * users; }
  };

  /// Indices of resources, each at most once.
  using Route = std::vector<std::size_t>;

  /// Players who choose among the same routes. Several are numbered after the name.
  struct Group {
    Player player;
    std::size_t count = 1;
    std::vector<Route> routes;  ///< One for each action.
  };

  /// Throws an InputError if the game is over a limit.
  CongestionGame(std::string_view title, std::vector<Resource> resources,
                 std::vector<Group> groups);

  Range range(std::size_t seat) const override { return ranges_[group_of_[seat]]; }
  void pure_payoffs(std::span<const Action> profile, Ragged<double>& payoffs) const override;
  void mixed_payoffs(const Ragged<double>& strategies, Ragged<double>& payoffs) const override;

 private:
  const std::vector<Route>& routes(std::size_t seat) const {
    return groups_[group_of_[seat]].routes;
  }
  Range range_of(const Group& group) const;

  /// Sets one seat's payoffs, given the others' load on each resource.
  void price_routes(std::size_t seat, std::span<const double> loads,
                    std::span<double> payoffs) const;

  std::vector<Resource> resources_;
  std::vector<Group> groups_;
  std::vector<std::size_t> group_of_;
  std::vector<Range> ranges_;
};

}  // namespace hannan
