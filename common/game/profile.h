#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

// A profile is one action for each seat. Lists over profiles are in row-major order: the last
// seat's action varies fastest.

namespace hannan {

/// The index of an action, from 0.
using Action = std::uint64_t;

/// The number of profiles, unless it is over `most`.
std::optional<std::size_t> count_profiles(std::span<const std::size_t> action_counts,
                                          std::size_t most);

/// Steps `profile` to the next one. After the last it returns false, back at all zeros.
bool next_profile(std::span<const std::size_t> action_counts, std::span<Action> profile);

/// The place of `profile` in row-major order. `Index` is an action, or one in each lane.
template <class Index>
Index profile_index(std::span<const std::size_t> action_counts, std::span<const Index> profile) {
  Index index{};
  for (std::size_t seat = 0; seat < profile.size(); ++seat) {
    index = index * action_counts[seat] + profile[seat];
  }
  return index;
}

/// The inverse of `profile_index`.
inline void set_profile(std::span<const std::size_t> action_counts, std::size_t index,
                        std::span<Action> profile) {
  for (std::size_t seat = profile.size(); seat-- > 0;) {
    profile[seat] = index % action_counts[seat];
    index /= action_counts[seat];
  }
}

/// `2x3`, with `...` in place of the later counts of a many-player game.
std::string describe_shape(std::span<const std::size_t> action_counts);

}  // namespace hannan
