#pragma once

#include <functional>
#include <memory>

#include "hannan/host/host.h"

namespace hannan {

/// Runs a `Host` on the real clock: one Boost.Asio event loop, which owns all match state, timers
/// and signals, so nothing takes a lock. The host advances after every task.
class Engine {
 public:
  using Task = std::function<void()>;

  explicit Engine(const TimeControl& control);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  /// Only for the thread that calls `run_until`.
  Host& host();

  /// Runs a task on the loop. Any thread may call this.
  void post(Task task);

  void after(Duration delay, Task task);

  /// Runs a task each time the process gets this signal.
  void on_signal(int signal, Task task);

  /// Runs a task on a thread beside the loop, for work that would hold it up. Any thread may call
  /// this. Tasks run in order, and must not throw.
  void offload(Task task);

  /// Runs the loop until `done` holds, which is checked after every task, or until `deadline`.
  /// Returns whether it holds. An exception from a task comes out of here.
  bool run_until(const std::function<bool()>& done, Time deadline = Time::max());

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace hannan
