#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "hannan/store/store.h"

namespace hannan {

/// Compresses and writes an event's rounds on another thread. All that arrives during one
/// transaction goes into the next, so a slow disk means larger transactions and not slower play.
class Scribe : public std::enable_shared_from_this<Scribe> {
 public:
  /// Hands a task to the thread that writes.
  using Runner = std::function<void(std::function<void()>)>;

  /// Both may run on any thread. `on_stored` gets the installments that ended a match, once they
  /// are on the disk. After `on_failure`, nothing more is written.
  struct Listener {
    std::function<void(std::vector<Installment>)> on_stored;
    std::function<void(const std::string&)> on_failure;
  };

  Scribe(const std::filesystem::path& database, std::int64_t event, Runner runner,
         Listener listener);

  /// Any thread may call this. It waits if the disk is far behind, which bounds the memory held.
  void add(Installment installment);

  /// Writes what has been added, and drops whatever is added later.
  void close();

 private:
  void write_waiting();
  std::vector<Installment> take_waiting();
  void stop_taking();

  std::int64_t event_;
  Runner runner_;
  Listener listener_;

  std::mutex store_mutex_;  ///< Taken before the other.
  Store store_;

  std::mutex waiting_mutex_;
  std::vector<Installment> waiting_;
  bool closed_ = false;
};

}  // namespace hannan
