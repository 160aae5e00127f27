#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "hannan/game/congestion_game.h"
#include "hannan/game/format/json_game.h"
#include "hannan/game/limits.h"
#include "hannan/game/polymatrix_game.h"
#include "hannan/text/json_value.h"
#include "hannan/text/number.h"
#include "hannan/text/place.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

using FinitePointer = std::shared_ptr<const FiniteGame>;

// The deepest table lies inside a player, the list of players and the game. A table of pairs has as
// many lists as payoffs.
constexpr JsonLimits kGameJsonLimits = {
    .depth = kMaxTablePlayers + 3, .values = 2 * kMaxTablePayoffs, .magnitude = kMaxPayoff};

void append_json_table(const JsonValue& table, std::span<const std::size_t> shape,
                       std::vector<double>& payoffs) {
  if (!table.is_list() || table.size() != shape[0]) {
    table.refuse(fmt::format("a list of {}, one for each action", with_commas(shape[0])));
  }
  if (shape.size() == 1) {
    table.append_numbers(payoffs);
    return;
  }
  for (std::size_t action = 0; action < shape[0]; ++action) {
    append_json_table(table[action], shape.subspan(1), payoffs);
  }
}

/// The payoffs in lists nested to `shape`, in row-major order.
std::vector<double> read_json_table(const JsonValue& table, std::span<const std::size_t> shape) {
  std::vector<double> payoffs;
  append_json_table(table, shape, payoffs);
  return payoffs;
}

std::string optional_text(const JsonValue& object, std::string_view key) {
  const auto value = object.find(key);
  return value ? value->text() : "";
}

std::size_t size_up_to(const JsonValue& list, std::size_t most, std::string_view noun) {
  if (list.size() == 0 || list.size() > most) {
    list.refuse(fmt::format("from one {} up to the size limit of {}", noun, with_commas(most)));
  }
  return list.size();
}

/// A list of names, or their number.
std::vector<std::string> read_actions(const JsonValue& actions) {
  if (!actions.is_list()) {
    return std::vector<std::string>(actions.count(1, kMaxActions));
  }
  std::vector<std::string> names(size_up_to(actions, kMaxActions, "action"));
  for (std::size_t action = 0; action < names.size(); ++action) {
    names[action] = actions[action].text();
  }
  return names;
}

/// A player whose payoffs or routes have shown how many actions it has.
Player read_player(const JsonValue& entry, std::vector<std::string> default_actions) {
  Player player = {optional_text(entry, "name"), std::move(default_actions)};
  if (const auto actions = entry.find("actions")) {
    std::vector<std::string> names = read_actions(*actions);
    if (names.size() != player.actions.size()) {
      actions->refuse(counted(player.actions.size(), "action") + ", as the payoffs or routes have");
    }
    player.actions = std::move(names);
  }
  return player;
}

/// Finds what a file refers to by name, or by index from 0.
class NameIndex {
 public:
  explicit NameIndex(const JsonValue& list) : size_(list.size()) {
    for (std::size_t index = 0; index < size_; ++index) {
      const auto name = list[index].find("name");
      if (name && !indices_.emplace(name->text(), index).second) {
        name->refuse("a name that is not yet taken");
      }
    }
  }

  std::size_t find(const JsonValue& reference, std::string_view noun) const {
    if (!reference.is_text()) {
      return find_by_index(reference, noun);
    }
    const auto found = indices_.find(reference.text());
    if (found == indices_.end()) {
      reference.refuse(fmt::format("the name or index of a {}", noun));
    }
    return found->second;
  }

 private:
  std::size_t find_by_index(const JsonValue& reference, std::string_view noun) const {
    const std::size_t index = reference.count(0, size_ - 1);
    const auto namesake = indices_.find(std::to_string(index));
    if (namesake != indices_.end() && namesake->second != index) {
      throw InputError(R"({0}: {1} is one {2}'s index and another's name; write names in quotes, )"
                       R"(as in "{1}")",
                       reference.place(), index, noun);
    }
    return index;
  }

  std::size_t size_;
  std::map<std::string, std::size_t> indices_;
};

/// The lengths of the first list at each of the `depth` levels of a table.
std::vector<std::size_t> read_table_shape(const JsonValue& table, std::size_t depth) {
  std::vector<std::size_t> shape;
  for (JsonValue level = table; shape.size() < depth; level = level[0]) {
    if (!level.is_list()) {
      level.refuse(
          fmt::format("a list, as the table of {} nests {} deep", counted(depth, "player"), depth));
    }
    shape.push_back(size_up_to(level, kMaxActions, "action"));
  }
  at_place(table.place(), [&] { return check_table_shape(shape); });
  return shape;
}

FinitePointer read_zero_sum(const JsonValue& matrix) {
  // Two 2x2 tables and one 2x2 table of pairs look alike.
  if (!matrix[0].is_list() || matrix[0][0].is_list()) {
    throw InputError(R"({}: a bare list must be a zero-sum matrix; for other games write )"
                     R"({{"players": [{{"payoffs": TABLE}}, {{"payoffs": TABLE}}]}})",
                     matrix.place());
  }
  const std::vector<std::size_t> shape = read_table_shape(matrix, 2);
  std::vector<std::vector<double>> payoffs(2, read_json_table(matrix, shape));
  for (double& payoff : payoffs[1]) {
    payoff = 0 - payoff;
  }
  return std::make_shared<const TableGame>("", unnamed_players(shape), std::move(payoffs));
}

FinitePointer read_tables(const JsonValue& root) {
  const JsonValue entries = root.at("players");
  const std::size_t seats = size_up_to(entries, kMaxTablePlayers, "player");
  const std::vector<std::size_t> shape = read_table_shape(entries[0].at("payoffs"), seats);
  Players players;
  std::vector<std::vector<double>> payoffs;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    entries[seat].allow_keys({"name", "actions", "payoffs"});
    players.push_back(read_player(entries[seat], std::vector<std::string>(shape[seat])));
    payoffs.push_back(read_json_table(entries[seat].at("payoffs"), shape));
  }
  const std::string title = optional_text(root, "title");
  return at_place(root.place(), [&] {
    return std::make_shared<const TableGame>(title, std::move(players), std::move(payoffs));
  });
}

PolymatrixGame::Edge read_edge(const JsonValue& entry, const NameIndex& names,
                               std::span<const std::size_t> action_counts) {
  entry.allow_keys({"players", "payoffs"});
  const JsonValue ends = entry.at("players");
  const JsonValue tables = entry.at("payoffs");
  if (ends.size() != 2) {
    ends.refuse("two players");
  }
  if (tables.size() != 2) {
    tables.refuse("two tables, one for each player");
  }
  const std::array seats = {names.find(ends[0], "player"), names.find(ends[1], "player")};
  if (seats[0] == seats[1]) {
    ends[1].refuse("another player than the first");
  }
  const std::array shape = {action_counts[seats[0]], action_counts[seats[1]]};
  return {seats, {read_json_table(tables[0], shape), read_json_table(tables[1], shape)}};
}

FinitePointer read_polymatrix(const JsonValue& root) {
  const JsonValue entries = root.at("players");
  std::vector<std::size_t> shape(size_up_to(entries, kMaxPlayers, "player"));
  for (std::size_t seat = 0; seat < shape.size(); ++seat) {
    entries[seat].allow_keys({"name", "actions"});
    const JsonValue actions = entries[seat].at("actions");
    shape[seat] = actions.is_list() ? actions.size() : actions.count(1, kMaxActions);
  }
  Players players = at_place(entries.place(), [&] { return unnamed_players(shape); });
  for (std::size_t seat = 0; seat < shape.size(); ++seat) {
    players[seat] = read_player(entries[seat], players[seat].actions);
  }

  const NameIndex names(entries);
  const JsonValue list = root.at("edges");
  std::vector<PolymatrixGame::Edge> edges;
  edges.reserve(std::min(list.size(), kMaxPlayers));
  for (std::size_t index = 0; index < list.size(); ++index) {
    edges.push_back(read_edge(list[index], names, shape));
  }
  const std::string title = optional_text(root, "title");
  return at_place(root.place(), [&] {
    return std::make_shared<const PolymatrixGame>(title, std::move(players), edges);
  });
}

std::vector<CongestionGame::Resource> read_resources(const JsonValue& list) {
  std::vector<CongestionGame::Resource> resources(size_up_to(list, kMaxResources, "resource"));
  for (std::size_t index = 0; index < resources.size(); ++index) {
    const JsonValue entry = list[index];
    entry.allow_keys({"name", "fixed", "per_user"});
    const auto fixed = entry.find_even_null("fixed");
    const auto per_user = entry.find_even_null("per_user");
    resources[index] = {fixed ? fixed->number() : 0, per_user ? per_user->number() : 0};
  }
  return resources;
}

CongestionGame::Group read_group(const JsonValue& entry, const NameIndex& resources) {
  entry.allow_keys({"name", "count", "actions", "routes"});
  const JsonValue routes = entry.at("routes");
  const auto count = entry.find_even_null("count");
  CongestionGame::Group group;
  group.count = count ? count->count(1, kMaxPlayers) : 1;
  group.routes.resize(size_up_to(routes, kMaxActions, "route"));
  group.player = read_player(entry, std::vector<std::string>(routes.size()));
  for (std::size_t action = 0; action < routes.size(); ++action) {
    const JsonValue steps = routes[action];
    CongestionGame::Route& route = group.routes[action];
    for (std::size_t step = 0; step < steps.size(); ++step) {
      route.push_back(resources.find(steps[step], "resource"));
    }
    std::ranges::sort(route);
    if (std::ranges::adjacent_find(route) != route.end()) {
      throw InputError("{}: the route takes a resource twice", steps.place());
    }
  }
  return group;
}

FinitePointer read_congestion(const JsonValue& root) {
  auto resources = read_resources(root.at("resources"));
  const NameIndex names(root.at("resources"));
  const JsonValue entries = root.at("players");
  std::vector<CongestionGame::Group> groups(size_up_to(entries, kMaxPlayers, "player"));
  for (std::size_t index = 0; index < groups.size(); ++index) {
    groups[index] = read_group(entries[index], names);
  }
  const std::string title = optional_text(root, "title");
  return at_place(root.place(), [&] {
    return std::make_shared<const CongestionGame>(title, std::move(resources), std::move(groups));
  });
}

}  // namespace

std::shared_ptr<const FiniteGame> read_json_game(std::string_view source, std::string_view text) {
  const JsonValue root = JsonValue::parse(source, text, kGameJsonLimits);
  if (root.is_list()) {
    return read_zero_sum(root);
  }
  root.allow_keys({"title", "description", "players", "edges", "resources"});
  if (root.find("edges") && root.find("resources")) {
    throw InputError("{}: a game has edges or resources, not both", source);
  }
  if (root.find("edges")) {
    return read_polymatrix(root);
  }
  return root.find("resources") ? read_congestion(root) : read_tables(root);
}

}  // namespace hannan
