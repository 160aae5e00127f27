#pragma once

#include <functional>
#include <memory>

#include "hannan/host/executor.h"

namespace hannan {

/// Runs a `Host` in real time: one Boost.Asio event loop, which owns all match state, timers and
/// signals, so nothing takes a lock. The host's thread is the one that calls `run_until`.
class Engine final : public Executor {
 public:
  /// The most that the host's clock counts of one spell in which the loop does not turn.
  static constexpr Duration kLongestStep = std::chrono::milliseconds(500);

  explicit Engine(const TimeControl& control);
  ~Engine() override;

  Host& host() override;

  /// The host's clock. It leaves out the referee's own stalls, such as a slow disk or Ctrl-Z, in
  /// which answers wait unread. Those must not cost an entrant time or moves.
  Time now() override;

  void post(Task task) override;
  void offload(Task task) override;
  void write_behind(Task task) override;

  void after(Duration delay, Task task);

  /// Runs a task each time the process gets this signal.
  void on_signal(int signal, Task task);

  /// Runs the loop until `done` holds, which is checked after every task, or until `deadline` on
  /// the real clock. Returns whether it holds. An exception from a task comes out of here.
  bool run_until(const std::function<bool()>& done, Time deadline = Time::max());

  /// Does `work` on a thread of its own, and runs the loop until it is done. This is for shutting
  /// down something that waits for the loop's tasks. It must not throw.
  void run_beside(const Task& work);

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace hannan
