#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "hannan/sweep/plan.h"

namespace hannan::sweep {

/// The rows of a manifest that need no file but the spec: the version, and the hash of what the
/// plan plays. Comments and layout do not change it.
std::string manifest_head(const Plan& plan);

/// The files that a plan names, by paths from the working folder, as they were when first seen.
class Inputs {
 public:
  struct File {
    std::string sha256;
    std::filesystem::file_time_type written;
  };

  explicit Inputs(const Plan& plan);

  const std::map<std::string, File>& files() const { return files_; }

  /// All that decides the results, as CSV: `manifest_head`, and a hash for each file and game.
  const std::string& manifest() const { return manifest_; }

  /// Completes the manifest with what `hash_play` returned.
  void add_play(std::string_view hash);

  /// Throws a Failure if a file of this cell has been written to or removed since it was hashed.
  void require_unchanged(std::size_t cell) const;

 private:
  void add_files(std::size_t cell, const Entry& entry, std::uint64_t first_seed);
  std::string game_hash(const std::string& game) const;

  std::map<std::string, File> files_;
  std::multimap<std::size_t, std::string> files_by_cell_;
  std::string manifest_;
};

}  // namespace hannan::sweep
