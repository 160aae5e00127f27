#include "hannan/game/congestion_game.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "hannan/game/limits.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {
namespace {

using Route = CongestionGame::Route;

void check_groups(std::span<const CongestionGame::Group> groups) {
  std::vector<std::size_t> shape;
  std::size_t steps = 0;
  for (const CongestionGame::Group& group : groups) {
    shape.resize(shape.size() + group.count, group.routes.size());
    for (const Route& route : group.routes) {
      steps += group.count * route.size();
    }
    if (shape.size() > kMaxPlayers) {
      break;
    }
  }
  check_shape(shape);
  if (steps > kMaxRouteSteps) {
    throw InputError("the players' routes have {} steps in all, over the size limit of {}",
                     with_commas(steps), with_commas(kMaxRouteSteps));
  }
}

Players members_of(std::span<const CongestionGame::Group> groups) {
  check_groups(groups);
  Players players;
  for (const CongestionGame::Group& group : groups) {
    for (std::size_t member = 0; member < group.count; ++member) {
      players.push_back(group.player);
      if (group.count > 1 && !group.player.name.empty()) {
        players.back().name += fmt::format(" {}", member);
      }
    }
  }
  return players;
}

/// A zero for each resource. Threads share a game, so each has its own, kept between rounds.
std::span<double> no_loads(std::size_t resources) {
  thread_local std::vector<double> loads;
  loads.assign(resources, 0.0);
  return loads;
}

void add_load(std::span<double> loads, const Route& route, double users) {
  for (const std::size_t resource : route) {
    loads[resource] += users;
  }
}

void add_loads(std::span<double> loads, std::span<const Route> routes,
               std::span<const double> strategy, double sign) {
  for (Action action = 0; action < routes.size(); ++action) {
    add_load(loads, routes[action], sign * strategy[action]);
  }
}

}  // namespace

CongestionGame::CongestionGame(std::string_view title, std::vector<Resource> resources,
                               std::vector<Group> groups)
    : FiniteGame(title, members_of(groups)),
      resources_(std::move(resources)),
      groups_(std::move(groups)) {
  for (const Group& group : groups_) {
    group_of_.resize(group_of_.size() + group.count, ranges_.size());
    ranges_.push_back(range_of(group));
  }
}

Range CongestionGame::range_of(const Group& group) const {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  Range all = {kInfinity, -kInfinity};
  for (const Route& route : group.routes) {
    Range payoff;
    for (const std::size_t resource : route) {
      const double alone = resources_[resource].cost(1);
      const double crowded = resources_[resource].cost(static_cast<double>(seats()));
      payoff.low -= std::max(alone, crowded);
      payoff.high -= std::min(alone, crowded);
    }
    all = {std::min(all.low, payoff.low), std::max(all.high, payoff.high)};
  }
  return all;
}

void CongestionGame::price_routes(std::size_t seat, std::span<const double> loads,
                                  std::span<double> payoffs) const {
  const std::vector<Route>& own = routes(seat);
  for (Action action = 0; action < own.size(); ++action) {
    double payoff = 0;
    for (const std::size_t resource : own[action]) {
      payoff -= resources_[resource].cost(loads[resource] + 1);
    }
    payoffs[action] = payoff;
  }
}

void CongestionGame::pure_payoffs(std::span<const Action> profile, Ragged<double>& payoffs) const {
  const std::span<double> loads = no_loads(resources_.size());
  for (std::size_t seat = 0; seat < profile.size(); ++seat) {
    add_load(loads, routes(seat)[profile[seat]], 1);
  }
  for (std::size_t seat = 0; seat < profile.size(); ++seat) {
    const Route& taken = routes(seat)[profile[seat]];
    add_load(loads, taken, -1);
    price_routes(seat, loads, payoffs[seat]);
    add_load(loads, taken, 1);
  }
}

void CongestionGame::mixed_payoffs(const Ragged<double>& strategies,
                                   Ragged<double>& payoffs) const {
  const std::span<double> loads = no_loads(resources_.size());
  for (std::size_t seat = 0; seat < strategies.rows(); ++seat) {
    add_loads(loads, routes(seat), strategies[seat], 1);
  }
  for (std::size_t seat = 0; seat < strategies.rows(); ++seat) {
    add_loads(loads, routes(seat), strategies[seat], -1);
    price_routes(seat, loads, payoffs[seat]);
    add_loads(loads, routes(seat), strategies[seat], 1);
  }
}

}  // namespace hannan
