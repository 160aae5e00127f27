#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hannan/store/records.h"
#include "hannan/v1/storage.pb.h"

namespace hannan {

/// Some rounds of a match, and its results if they are its last.
struct Installment {
  std::size_t match = 0;
  std::uint64_t first_round = 1;
  v1::StoredRounds rounds = {};
  std::vector<SeatResult> results = {};
};

/// One connection to a referee's SQLite database, for one thread at a time. Any number may read
/// while one writes. Every write is one transaction, and is on the disk when it returns, so a crash
/// or a full disk loses nothing that was written. Errors are Failures that name the file.
class Store {
 public:
  /// Makes the file, readable only by its owner, or brings an older format up to date. Refuses a
  /// newer one, and leaves it as it is.
  explicit Store(std::filesystem::path path);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  const std::filesystem::path& path() const { return path_; }

  /// By name. They belong to no event, so they last the term. A revoked one is empty.
  std::map<std::string, std::string> tokens();
  void keep_tokens(const std::map<std::string, std::string>& tokens);

  /// All events or those with a fingerprint, in the order of their starts.
  std::vector<std::int64_t> event_ids(const std::optional<std::string>& fingerprint = std::nullopt);
  EventRecord load(std::int64_t event);

  /// Adds what is new in an event: itself, if its id is 0, and any further entrants and matches.
  /// Returns its id.
  std::int64_t save(const EventRecord& event);

  /// Counts a new sitting, and forgets the rounds of the matches that did not finish.
  void resume(std::int64_t event);

  void append(std::int64_t event, std::span<const Installment> installments);

  /// Calls `take` with a match's rounds, in order, a part at a time.
  void read_rounds(std::int64_t event, std::size_t match,
                   const std::function<void(const v1::StoredRounds&)>& take);

 private:
  class Database;

  template <class Work>
  void in_transaction(bool writes, Work work);

  std::filesystem::path path_;
  std::unique_ptr<Database> database_;
};

}  // namespace hannan
