#include "hannan/game/limits.h"

#include <numeric>

#include "hannan/game/profile.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {

std::size_t count_action_pairs(std::span<const std::size_t> action_counts) {
  return std::inner_product(action_counts.begin(), action_counts.end(), action_counts.begin(),
                            std::size_t{0});
}

void check_shape(std::span<const std::size_t> action_counts) {
  if (action_counts.empty()) {
    throw InputError("a game needs at least one player");
  }
  if (action_counts.size() > kMaxPlayers) {
    throw InputError("{} players are over the size limit of {}", with_commas(action_counts.size()),
                     with_commas(kMaxPlayers));
  }
  for (std::size_t seat = 0; seat < action_counts.size(); ++seat) {
    const std::size_t actions = action_counts[seat];
    if (actions == 0) {
      throw InputError("player {} has no actions", seat);
    }
    if (actions > kMaxActions) {
      throw InputError("player {} has {} actions, over the size limit of {}", seat,
                       with_commas(actions), with_commas(kMaxActions));
    }
  }
  if (const std::size_t pairs = count_action_pairs(action_counts); pairs > kMaxActionPairs) {
    throw InputError("the players have {} pairs of own actions in all, over the size limit of {}",
                     with_commas(pairs), with_commas(kMaxActionPairs));
  }
}

std::size_t check_table_shape(std::span<const std::size_t> action_counts) {
  check_shape(action_counts);
  if (action_counts.size() > kMaxTablePlayers) {
    throw InputError("a table for {} players is over the size limit of {} players",
                     action_counts.size(), kMaxTablePlayers);
  }
  const auto profiles = count_profiles(action_counts, kMaxTablePayoffs / action_counts.size());
  if (!profiles) {
    throw InputError("a {} table is over the size limit of {} payoffs",
                     describe_shape(action_counts), with_commas(kMaxTablePayoffs));
  }
  return *profiles;
}

}  // namespace hannan
