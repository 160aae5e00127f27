#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "hannan/game/finite_game.h"

namespace hannan {

/// Whether `name` is meant as a file: it is one, or it has a folder or a game file's extension.
bool names_game_file(std::string_view name);

/// Reads the format that the extension names or, without one, that the text begins like. Throws an
/// InputError that names the file.
std::shared_ptr<const FiniteGame> read_game_file(const std::filesystem::path& path);

/// The same for a file whose text is at hand.
std::shared_ptr<const FiniteGame> parse_game_file(const std::filesystem::path& path,
                                                  std::string_view text);

/// Writes the game's table in the format that the extension names. If that cannot hold the game,
/// it throws an InputError and leaves the file as it was.
void write_game_file(const std::filesystem::path& path, const std::shared_ptr<const Game>& game);

}  // namespace hannan
