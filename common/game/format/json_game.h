#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "hannan/game/table_game.h"

namespace hannan {

/// Reads a table for each player, a polymatrix game, a congestion game or a bare zero-sum matrix.
/// Throws an InputError with `source` and the path to the value, such as `players[0].payoffs[2]`.
std::shared_ptr<const FiniteGame> read_json_game(std::string_view source, std::string_view text);

/// The form with a table for each player, nested by each player's action in order.
std::string write_json_game(const TableGame& game);

}  // namespace hannan
