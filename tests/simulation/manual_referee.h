#pragma once

#include <array>
#include <deque>
#include <filesystem>
#include <functional>
#include <utility>

#include "hannan/policy/catalog.h"
#include "hannan/tournament/director.h"

namespace hannan::testing {

/// An executor whose three threads are queues, and whose clock is a variable.
class ManualExecutor final : public Executor {
 public:
  static constexpr std::size_t kThreads = 3;

  Host& host() override { return host_; }
  Time now() override { return time; }
  void post(Task task) override { threads_[0].push_back(std::move(task)); }
  void offload(Task task) override { threads_[1].push_back(std::move(task)); }
  void write_behind(Task task) override { threads_[2].push_back(std::move(task)); }

  /// Runs a thread's next task. Returns whether it had one.
  bool run_one(std::size_t thread) {
    std::deque<Task>& tasks = threads_[thread];
    if (tasks.empty()) {
      return false;
    }
    const Task task = std::move(tasks.front());
    tasks.pop_front();
    task();
    advance();
    return true;
  }

  /// Returns when the host wants to be advanced again.
  Time advance() { return host_.advance(time); }

  Time time;

 private:
  Host host_{TimeControl{}};
  std::array<std::deque<Task>, kThreads> threads_;
};

/// All of a referee's process but its sockets and threads.
struct ManualReferee {
  explicit ManualReferee(const std::filesystem::path& database) : store(database) {}

  ManualExecutor executor;
  House house{executor, agent_factory};
  Store store;
  Keyring keyring{executor.host(), store.tokens(), std::bind_front(&Store::keep_tokens, &store)};
  Director director{{executor, house, keyring, store}};
};

}  // namespace hannan::testing
