#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "hannan/game/table_game.h"

// A two-player game as a textbook prints it: a row for each action of the first player, a column
// for each of the second, and a pair of payoffs in each cell. One number a cell means zero-sum.

namespace hannan {

/// Reads the table as spreadsheets save it and people type it, and refuses what has two readings.
/// Throws an InputError with `source` and the line.
std::shared_ptr<const TableGame> read_csv_game(std::string_view source, std::string_view text);

/// Throws an InputError unless the game has two players.
std::string write_csv_game(const TableGame& game);

}  // namespace hannan
