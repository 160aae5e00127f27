#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/game/profile.h"

namespace hannan {

/// The public face of a seat: names, and no payoffs.
struct Player {
  std::string name;
  std::vector<std::string> actions;  ///< In a concave game, the names of a point's coordinates.

  bool operator==(const Player&) const = default;
};

using Players = std::vector<Player>;

/// Nameless players with these numbers of nameless actions.
Players unnamed_players(std::span<const std::size_t> action_counts);

/// Makes every name printable, not empty and unlike its neighbours. Throws an InputError if one is
/// too long.
Players with_usable_names(Players players);

std::vector<std::size_t> count_actions(const Players& players);

/// The action that a user means by an index or, failing that, a name. Throws an InputError.
Action find_action(const Player& player, std::string_view text);

/// `action 3 is invalid; choose 0-2 (rock, paper, scissors)`
std::string describe_invalid_action(const Player& player, std::string_view typed);

}  // namespace hannan
