#include "hannan/game/profile.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hannan {

std::optional<std::size_t> count_profiles(std::span<const std::size_t> action_counts,
                                          std::size_t most) {
  std::size_t profiles = 1;
  for (const std::size_t actions : action_counts) {
    if (actions > most / profiles) {
      return std::nullopt;
    }
    profiles *= actions;
  }
  return profiles;
}

bool next_profile(std::span<const std::size_t> action_counts, std::span<Action> profile) {
  for (std::size_t seat = profile.size(); seat-- > 0;) {
    if (++profile[seat] < action_counts[seat]) {
      return true;
    }
    profile[seat] = 0;
  }
  return false;
}

std::string describe_shape(std::span<const std::size_t> action_counts) {
  const auto shown = action_counts.first(std::min<std::size_t>(action_counts.size(), 8));
  return fmt::format("{}{}", fmt::join(shown, "x"),
                     shown.size() < action_counts.size() ? "x..." : "");
}

}  // namespace hannan
