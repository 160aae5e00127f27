#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "hannan/sweep/locked_file.h"
#include "hannan/sweep/plan.h"
#include "hannan/text/file.h"

namespace hannan::sweep {

/// Where a sweep is kept. The folder belongs to one manifest, and to one number of shards.
class Folder {
 public:
  explicit Folder(std::filesystem::path path) : path_(std::move(path)) {}

  const std::filesystem::path& path() const { return path_; }
  std::string name() const;

  std::filesystem::path spec() const { return path_ / "spec.toml"; }
  std::filesystem::path journal(std::uint64_t shard, std::uint64_t shards) const;

  /// A name for a passing file, for whoever has the folder alone.
  std::filesystem::path scratch(std::string_view name) const;

  /// That of the sweep in the folder, if there is one.
  std::optional<std::string> manifest() const;

  /// How many shards that sweep was cut into, if any has begun.
  std::optional<std::uint64_t> shards() const;

  /// Throws an InputError, which says what differs, unless the folder is free or has this sweep.
  /// The start of a manifest is enough.
  void require_fit(std::string_view manifest) const;

  /// Throws an InputError if the folder has shards of another count.
  void require_shards(std::uint64_t count) const;

  /// Makes the folder this sweep's, or checks that it is, and returns its lock. Shards share the
  /// lock, and whoever writes the tables has it alone.
  LockedFile claim(const Plan& plan, const std::string& manifest, LockedFile::Lock lock) const;

  /// Checks the count of shards, and returns the shard's journal under a lock.
  LockedFile open_journal(std::uint64_t shard, std::uint64_t shards) const;

 private:
  LockedFile await_turn() const;

  std::filesystem::path path_;
};

/// A file of a folder that appears whole or not at all, even after a power cut.
class Draft {
 public:
  Draft(const Folder& folder, std::string_view name);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  /// Writes `ending`, and puts the file in its place.
  void publish(std::string_view ending = "");

  OutputFile file;

 private:
  std::filesystem::path scratch_;
  std::filesystem::path place_;
};

}  // namespace hannan::sweep
