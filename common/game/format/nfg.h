#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "hannan/game/table_game.h"

// Gambit's strategic-form files, in which the first player's action varies fastest.

namespace hannan {

/// Steps `profile` to the next in file order. After the last it returns false.
inline bool next_nfg_profile(std::span<const std::size_t> action_counts,
                             std::span<Action> profile) {
  for (std::size_t seat = 0; seat < profile.size(); ++seat) {
    if (++profile[seat] < action_counts[seat]) {
      return true;
    }
    profile[seat] = 0;
  }
  return false;
}

/// Reads either form, payoffs or outcomes, in linear time. Throws an InputError with `source` and
/// the line. No table is allocated unless it is within the limits and the text fills it.
std::shared_ptr<const TableGame> read_nfg(std::string_view source, std::string_view text);

/// The payoff form, with every name.
std::string write_nfg(const TableGame& game);

}  // namespace hannan
