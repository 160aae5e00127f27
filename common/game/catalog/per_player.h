#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/spec.h"

namespace hannan::games {

/// The `values` of the parameter `key`, one for each player. A single one stands for all. Unless
/// `players` says otherwise, there are as many players as values, and at least two.
template <class Value>
std::vector<Value> one_for_each_player(const Arguments& arguments, const std::string& key,
                                       std::vector<Value> values, std::size_t most_players) {
  const std::size_t players = arguments.has("players") ? arguments.count("players", 1, most_players)
                                                       : std::max<std::size_t>(2, values.size());
  if (values.size() == 1) {
    return std::vector<Value>(players, values.front());
  }
  if (values.size() != players) {
    throw InputError("{} has {} for {}", arguments.place(key), counted(values.size(), "number"),
                     counted(players, "player"));
  }
  return values;
}

}  // namespace hannan::games
