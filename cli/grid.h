#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "hannan/game/player.h"

namespace hannan::cli {

/// A cell for every profile: the first player's actions down the side and the second's along the
/// top, with one such table for each way that the other players can act.
std::string format_grid(const Players& players,
                        const std::function<std::string(std::span<const Action>)>& cell);

/// `(rock, paper)`
std::string describe_profile(const Players& players, std::span<const Action> profile);

/// A distribution over profiles, in row-major order: a grid of percentages if the game is small,
/// and otherwise its likeliest profiles.
std::string format_distribution(const Players& players, std::span<const double> probabilities);

/// `(0.25, 0.75)`, with `...` in place of all but the first `most` coordinates.
std::string describe_point(std::span<const double> point, std::size_t most = 12);

inline constexpr std::string_view kListedInJson = ", which --json lists";

/// The line `and 3 more`, for a list of `count` that is cut after `shown`. Empty if it is whole.
std::string note_on_rest(std::size_t count, std::size_t shown, std::string_view hint = "");

}  // namespace hannan::cli
