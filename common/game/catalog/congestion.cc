#include <utility>
#include <vector>

#include <fmt/format.h>

#include "hannan/game/catalog/entries.h"
#include "hannan/game/congestion_game.h"
#include "hannan/game/limits.h"

namespace hannan::games {
namespace {

std::shared_ptr<const Game> make_parallel_links(const Arguments& arguments) {
  CongestionGame::Group drivers;
  drivers.count = arguments.count("players", 1, kMaxPlayers);
  const std::size_t count = arguments.count("links", 1, kMaxActions);
  std::vector<CongestionGame::Resource> links;
  for (std::size_t link = 0; link < count; ++link) {
    links.push_back({.per_user = static_cast<double>(link + 1)});
    drivers.routes.push_back({link});
    drivers.player.actions.push_back(fmt::format("link-{}", link));
  }
  return std::make_shared<CongestionGame>("Congestion", std::move(links), std::vector{drivers});
}

std::shared_ptr<const Game> make_braess(const Arguments& arguments) {
  const std::size_t players = arguments.count("players", 1, kMaxPlayers);
  const CongestionGame::Resource narrow = {.per_user = 40 / static_cast<double>(players)};
  const CongestionGame::Resource wide = {.fixed = 45};
  // The north route is narrow and then wide, and the south route wide and then narrow.
  const std::vector roads = {narrow, wide, wide, narrow};
  CongestionGame::Group drivers = {{"", {"north", "south"}}, players, {{0, 1}, {2, 3}}};
  if (arguments.flag("shortcut")) {
    drivers.player.actions.emplace_back("shortcut");
    drivers.routes.push_back({0, 3});
  }
  return std::make_shared<CongestionGame>("Braess's network", roads, std::vector{drivers});
}

}  // namespace

GameEntry congestion() {
  return {{"congestion",
           "Parallel links. Link k, from 0, costs each user k + 1 times its number of users.",
           {{"players", "4", "number of players"}, {"links", "3", "number of links"}}},
          make_parallel_links};
}

GameEntry braess() {
  return {{"braess",
           "A free shortcut makes every driver's trip take 80 minutes in place of 65.",
           {{"players", "4", "number of drivers"}, {"shortcut", "true", "whether it is open"}}},
          make_braess};
}

}  // namespace hannan::games
