#include "hannan/sweep/folder.h"

#include <algorithm>
#include <system_error>
#include <utility>

#include "hannan/sweep/shard.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan::sweep {
namespace {

namespace fs = std::filesystem;

constexpr const char* kManifestFile = "manifest.csv";
constexpr const char* kShardFolder = "shards";
constexpr std::size_t kMaxManifestBytes = 1'000'000'000;

/// What the first row that differs says has changed.
std::string describe_change(std::string_view old_manifest, std::string_view new_manifest) {
  const auto old_rows = split(old_manifest, '\n');
  const auto new_rows = split(new_manifest, '\n');
  const auto [was, is] = std::ranges::mismatch(old_rows, new_rows);
  const std::string_view row = was == old_rows.end() ? "" : *was;
  const std::size_t name_start = row.find(',') + 1;
  const std::string name = printable(row.substr(name_start, row.rfind(',') - name_start));
  if (row.starts_with("version,")) {
    return "version " + name + " of Hannan";
  }
  if (row.starts_with("play,")) {
    return "a build of Hannan that plays differently";
  }
  return row.starts_with("file,") ? "another " + name : "another spec";
}

}  // namespace

std::string Folder::name() const {
  return printable(path_.string());
}

fs::path Folder::journal(std::uint64_t shard, std::uint64_t shards) const {
  return path_ / kShardFolder / fmt::format("{}-of-{}.runs", shard, shards);
}

fs::path Folder::scratch(std::string_view name) const {
  return path_ / kShardFolder / fmt::format("draft-{}", name);
}

std::optional<std::string> Folder::manifest() const {
  std::error_code missing;
  if (!fs::exists(path_ / kManifestFile, missing)) {
    return std::nullopt;
  }
  return read_text(path_ / kManifestFile, kMaxManifestBytes);
}

std::optional<std::uint64_t> Folder::shards() const {
  std::error_code missing;
  for (const fs::directory_entry& file : fs::directory_iterator(path_ / kShardFolder, missing)) {
    const std::string stem = file.path().stem();
    const auto count = parse_count(stem.substr(stem.rfind('-') + 1));
    if (file.path().extension() == ".runs" && count && *count >= 1 && *count <= kMaxShards) {
      return count;
    }
  }
  return std::nullopt;
}

void Folder::require_fit(std::string_view manifest) const {
  // The manifest is written first, so it is looked for last: a neighbour may be writing them now.
  const auto outputs = {"spec.toml", "results.csv", "summary.csv", "cells.csv", "report.html"};
  const auto* const present = std::ranges::find_if(outputs, [&](const char* file) {
    std::error_code missing;
    return fs::exists(path_ / file, missing);
  });
  const std::optional<std::string> held = this->manifest();
  if (!held && present != outputs.end()) {
    throw InputError("{} has a {} that no sweep wrote; give --out a folder of its own", name(),
                     *present);
  }
  if (held && !held->starts_with(manifest)) {
    throw InputError("{} has results from {}; give --out a new folder, or remove that one", name(),
                     describe_change(*held, manifest));
  }
}

void Folder::require_shards(std::uint64_t count) const {
  if (const auto held = shards(); held && *held != count) {
    throw InputError(
        "{} has a sweep that was cut into {}, not {}; keep to that, or use a new folder", name(),
        counted(*held, "shard"), count);
  }
}

LockedFile Folder::claim(const Plan& plan, const std::string& manifest,
                         LockedFile::Lock lock) const {
  require_fit(manifest);
  std::error_code error;
  fs::create_directories(path_ / kShardFolder, error);
  if (error) {
    throw InputError("{}: cannot use the folder: {}", name(), lower_case(error.message()));
  }
  LockedFile held(path_ / kShardFolder / "lock", lock,
                  fmt::format("another sweep is using {}; let it end, or stop it", name()));

  const LockedFile turn = await_turn();
  require_fit(manifest);
  if (!this->manifest()) {
    Draft(*this, kManifestFile).publish(manifest);
  }
  if (!fs::exists(spec())) {
    Draft(*this, spec().filename().string()).publish(plan.text);
  }
  return held;
}

LockedFile Folder::open_journal(std::uint64_t shard, std::uint64_t shards) const {
  const LockedFile turn = await_turn();
  require_shards(shards);
  return {journal(shard, shards), LockedFile::Lock::kAlone,
          fmt::format("another sweep is playing shard {}/{} in {}", shard, shards, name())};
}

/// The jobs of an array start together, and set the folder up one at a time.
LockedFile Folder::await_turn() const {
  return {path_ / kShardFolder / "turn", LockedFile::Lock::kAloneInTurn};
}

Draft::Draft(const Folder& folder, std::string_view name)
    : file(folder.scratch(name)), scratch_(folder.scratch(name)), place_(folder.path() / name) {}

Draft::~Draft() {
  std::error_code already_published;
  fs::remove(scratch_, already_published);
}

void Draft::publish(std::string_view ending) {
  file.write(ending);
  file.close();
  put_in_place(scratch_, place_);
}

}  // namespace hannan::sweep
