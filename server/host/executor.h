#pragma once

#include <functional>

#include "hannan/host/host.h"

namespace hannan {

/// A host with its clock, and the threads on which work runs. `Engine` is the real one. A
/// simulation has no threads, and chooses the time and the order of the tasks.
class Executor {
 public:
  using Task = std::function<void()>;

  Executor() = default;
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  virtual ~Executor() = default;

  // Only for the host's thread.
  virtual Host& host() = 0;
  virtual Time now() = 0;

  // Any thread may call these. Each thread runs its tasks in order.

  /// Runs a task on the host's thread, and then advances the host.
  virtual void post(Task task) = 0;

  /// Runs work that would hold the host up on a second thread. It must not throw.
  virtual void offload(Task task) = 0;

  /// The same on a third, for work that waits for the disk.
  virtual void write_behind(Task task) = 0;
};

}  // namespace hannan
