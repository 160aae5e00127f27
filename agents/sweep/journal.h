#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/sweep/plan.h"

// A shard's journal holds its finished runs in order, and is only ever appended to. After a line
// that names the sweep and the shard, each run is a little-endian record with its length and a
// checksum. So whatever a kill or a power cut leaves, the journal is good up to its first bad
// record.

namespace hannan::sweep {

struct Checkpoint {
  std::uint64_t round = 0;
  std::array<double, kFigureNames.size()> figures{};  ///< NaN for one that was not measured.
};

struct RunRecord {
  std::uint64_t cap = 0;  ///< The most rounds that it could have played.
  bool has_target = false;
  bool reached = false;
  std::vector<Checkpoint> checkpoints;  ///< The last is its end. A failed run has none.
  std::string error;
};

std::string journal_heading(std::string_view manifest, std::uint64_t shard, std::uint64_t shards);

void append_record(const RunRecord& run, std::string& journal);

/// Reads a journal a piece at a time. It keeps no file open, so a merge may have thousands.
class JournalReader {
 public:
  /// A missing file has no records. Throws an InputError if it has a heading other than `heading`.
  JournalReader(std::filesystem::path path, std::string_view heading);

  /// Reads the next record, if there is a whole and sound one.
  bool next(RunRecord& run);

  /// Passes over all the records left, and returns how many the journal has.
  std::uint64_t count();

  /// The length of the heading and the records read so far, or 0 without a whole heading.
  std::uint64_t good_bytes() const { return good_bytes_; }

 private:
  std::optional<std::string_view> peek(std::size_t bytes);

  std::filesystem::path path_;
  std::string buffer_;
  std::uint64_t buffer_start_ = 0;
  std::uint64_t good_bytes_ = 0;
  std::uint64_t records_ = 0;
};

}  // namespace hannan::sweep
