#include "hannan/game/player.h"

#include <unordered_map>

#include "hannan/game/limits.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

/// Hands out names that differ from all those handed out before.
class UniqueNames {
 public:
  std::string claim(std::string_view wanted, std::string_view prefix, std::size_t index) {
    if (wanted.size() > kMaxNameBytes) {
      throw InputError("the name {} is over the size limit of {} bytes", quote(wanted),
                       with_commas(kMaxNameBytes));
    }
    std::string base(trim(printable(wanted)));
    if (base.empty()) {
      base = fmt::format("{}{}", prefix, index);
    }
    std::string name = base;
    while (!uses_.emplace(name, 1).second) {
      name = fmt::format("{} ({})", base, ++uses_[base]);
    }
    return name;
  }

 private:
  std::unordered_map<std::string, std::size_t> uses_;
};

}  // namespace

Players unnamed_players(std::span<const std::size_t> action_counts) {
  check_shape(action_counts);
  Players players;
  for (const std::size_t actions : action_counts) {
    players.push_back({.name = "", .actions = std::vector<std::string>(actions)});
  }
  return players;
}

Players with_usable_names(Players players) {
  UniqueNames player_names;
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    Player& player = players[seat];
    player.name = player_names.claim(player.name, "Player ", seat);
    UniqueNames action_names;
    for (std::size_t action = 0; action < player.actions.size(); ++action) {
      player.actions[action] = action_names.claim(player.actions[action], "", action);
    }
  }
  return players;
}

std::vector<std::size_t> count_actions(const Players& players) {
  std::vector<std::size_t> counts;
  counts.reserve(players.size());
  for (const Player& player : players) {
    counts.push_back(player.actions.size());
  }
  return counts;
}

Action find_action(const Player& player, std::string_view text) {
  if (const auto index = parse_count(text); index && *index < player.actions.size()) {
    return *index;
  }
  if (const auto index = find_name(player.actions, text)) {
    return *index;
  }
  throw InputError("{}", describe_invalid_action(player, quote(text)));
}

std::string describe_invalid_action(const Player& player, std::string_view typed) {
  return fmt::format("action {} is invalid; choose 0-{} ({})", typed, player.actions.size() - 1,
                     listed(player.actions));
}

}  // namespace hannan
