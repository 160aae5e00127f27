#include "hannan/sweep/journal.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <fstream>
#include <utility>

#include <zlib.h>

#include "hannan/math/sha256.h"
#include "hannan/text/error.h"
#include "hannan/text/words.h"

namespace hannan::sweep {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t kReadBytes = 16'384;
constexpr std::size_t kMaxErrorBytes = 2'000;

struct RecordHead {
  std::uint32_t checksum;  ///< Of the rest of the record.
  std::uint16_t checkpoints;
  std::uint16_t error_bytes;
  std::uint64_t cap;
  std::uint32_t has_target;
  std::uint32_t reached;
};

std::uint32_t checksum_of(std::string_view record) {
  record.remove_prefix(sizeof RecordHead::checksum);
  return crc32(0, reinterpret_cast<const Bytef*>(record.data()), record.size());
}

}  // namespace

std::string journal_heading(std::string_view manifest, std::uint64_t shard, std::uint64_t shards) {
  return fmt::format("hannan sweep {} shard {}/{}\n", sha256(manifest), shard, shards);
}

void append_record(const RunRecord& run, std::string& journal) {
  const std::string_view error = std::string_view(run.error).substr(0, kMaxErrorBytes);
  RecordHead head{.checksum = 0,
                  .checkpoints = static_cast<std::uint16_t>(run.checkpoints.size()),
                  .error_bytes = static_cast<std::uint16_t>(error.size()),
                  .cap = run.cap,
                  .has_target = run.has_target ? 1U : 0U,
                  .reached = run.reached ? 1U : 0U};
  const std::size_t start = journal.size();
  journal.append(reinterpret_cast<const char*>(&head), sizeof head);
  for (const Checkpoint& checkpoint : run.checkpoints) {
    journal.append(reinterpret_cast<const char*>(&checkpoint), sizeof checkpoint);
  }
  journal += error;
  head.checksum = checksum_of(std::string_view(journal).substr(start));
  std::memcpy(&journal[start], &head, sizeof head);
}

JournalReader::JournalReader(std::filesystem::path path, std::string_view heading)
    : path_(std::move(path)) {
  const auto found = peek(heading.size());
  // A power cut can leave zeros where the first bytes were to go.
  if (!found || found->back() == '\0') {
    return;
  }
  if (*found != heading) {
    throw InputError("{} is not a shard of this sweep; move it away", printable(path_.string()));
  }
  good_bytes_ = heading.size();
}

bool JournalReader::next(RunRecord& run) {
  RecordHead head{};
  const auto head_bytes = good_bytes_ > 0 ? peek(sizeof head) : std::nullopt;
  if (!head_bytes) {
    return false;
  }
  std::memcpy(&head, head_bytes->data(), sizeof head);
  const auto record = peek(sizeof head + head.checkpoints * sizeof(Checkpoint) + head.error_bytes);
  if (!record || checksum_of(*record) != head.checksum) {
    return false;
  }

  run.cap = head.cap;
  run.has_target = head.has_target != 0;
  run.reached = head.reached != 0;
  run.checkpoints.resize(head.checkpoints);
  std::string_view rest = record->substr(sizeof head);
  for (Checkpoint& checkpoint : run.checkpoints) {
    std::memcpy(&checkpoint, rest.data(), sizeof checkpoint);
    rest.remove_prefix(sizeof checkpoint);
  }
  run.error = rest;
  good_bytes_ += record->size();
  ++records_;
  return true;
}

std::uint64_t JournalReader::count() {
  for (RunRecord run; next(run);) {
  }
  return records_;
}

std::optional<std::string_view> JournalReader::peek(std::size_t bytes) {
  if (good_bytes_ + bytes > buffer_start_ + buffer_.size()) {
    std::ifstream stream(path_, std::ios::binary);
    stream.seekg(static_cast<std::streamoff>(good_bytes_));
    buffer_.resize(std::max(bytes, kReadBytes));
    stream.read(buffer_.data(), std::ssize(buffer_));
    // Taking a failure for the end would have the journal cut there.
    if (!stream && !stream.eof() && std::filesystem::exists(path_)) {
      throw Failure("{}: cannot read the file", printable(path_.string()));
    }
    buffer_.resize(stream.gcount());
    buffer_start_ = good_bytes_;
  }
  const std::string_view found =
      std::string_view(buffer_).substr(good_bytes_ - buffer_start_, bytes);
  return found.size() == bytes ? std::optional(found) : std::nullopt;
}

}  // namespace hannan::sweep
