#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "hannan/store/store.h"

namespace hannan {

/// Compresses and writes an event's rounds on a thread of its own. All that arrives during one
/// transaction goes into the next, so a slow disk means larger transactions and not slower play.
class Scribe {
 public:
  /// Both run on the scribe's thread. `on_stored` gets the installments that ended a match, once
  /// they are on the disk. After `on_failure`, nothing more is written.
  struct Listener {
    std::function<void(std::vector<Installment>)> on_stored;
    std::function<void(const std::string&)> on_failure;
  };

  Scribe(const std::filesystem::path& database, std::int64_t event, Listener listener);
  Scribe(const Scribe&) = delete;
  Scribe& operator=(const Scribe&) = delete;
  ~Scribe() { close(); }

  /// Any thread may call this. It waits if the disk is far behind, which bounds the memory held.
  void add(Installment installment);

  /// Writes what has been added, and drops whatever is added later.
  void close();

 private:
  std::vector<Installment> take_waiting();
  void write_until_closed();

  Store store_;
  std::int64_t event_;
  Listener listener_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Installment> waiting_;
  bool closed_ = false;
  std::thread thread_;
};

}  // namespace hannan
