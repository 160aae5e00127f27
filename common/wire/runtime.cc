#include "hannan/wire/runtime.h"

#include <cstdlib>

#include <absl/synchronization/mutex.h>

namespace hannan {

void prepare_grpc() {
  // Debian builds Abseil with deadlock detection on, which costs over a tenth of each round trip.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  // What goes wrong is told in sentences. Whoever wants gRPC's own log sets this variable.
  setenv("GRPC_VERBOSITY", "NONE", 0);
}

}  // namespace hannan
