#pragma once

#include <cstddef>
#include <span>

// What a game may ask of the machine. Check sizes here before allocating for them.

namespace hannan {

inline constexpr std::size_t kMaxPlayers = 10'000;

/// Actions of one player.
inline constexpr std::size_t kMaxActions = 4'096;

/// The sum over players of actions squared: the entries in the referee's regret accounts.
inline constexpr std::size_t kMaxActionPairs = 50'000'000;

/// Payoffs in a table: profiles times players.
inline constexpr std::size_t kMaxTablePayoffs = 50'000'000;

/// Players in a game with a table, which is also how deeply a table nests.
inline constexpr std::size_t kMaxTablePlayers = 32;

/// Bytes in a game file: room for the largest table with every digit written out.
inline constexpr std::size_t kMaxGameFileBytes = 2'000'000'000;

/// Bytes in a title or a name.
inline constexpr std::size_t kMaxNameBytes = 1'000;

/// The size of a payoff. Sums over any number of rounds stay finite.
inline constexpr double kMaxPayoff = 1e100;

/// What `kMaxActionPairs` limits.
std::size_t count_action_pairs(std::span<const std::size_t> action_counts);

/// Throws an InputError unless a game may have these numbers of actions, one for each player.
void check_shape(std::span<const std::size_t> action_counts);

/// Throws an InputError unless a game of this shape may have a table. Returns its profiles.
std::size_t check_table_shape(std::span<const std::size_t> action_counts);

}  // namespace hannan
