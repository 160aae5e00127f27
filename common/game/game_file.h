#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "hannan/game/finite_game.h"

namespace hannan {

/// Whether `name` is meant as a file: it is one, or it has a folder or a game file's extension.
bool names_game_file(std::string_view name);

/// Throws an InputError that names the file.
std::shared_ptr<const FiniteGame> read_game_file(const std::filesystem::path& path);

}  // namespace hannan
