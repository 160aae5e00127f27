#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

// The spreadsheet of join strings that an organiser hands out.

namespace hannan::cli {

/// Each name with its join string.
using Handout = std::vector<std::pair<std::string, std::string>>;

/// Writes it to a private file in the folder, and returns that file's path.
std::filesystem::path write_handout(const std::filesystem::path& folder, const Handout& joins);

/// Replaces these names' join strings in the folder's handout, if it has one. Whatever else the
/// organiser has put there stays.
void amend_handout(const std::filesystem::path& folder, const Handout& joins);

}  // namespace hannan::cli
