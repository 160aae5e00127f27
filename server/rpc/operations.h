#pragma once

#include <functional>
#include <memory>
#include <string>
#include <thread>
#include <utility>

#include <grpcpp/grpcpp.h>

#include "hannan/host/engine.h"

namespace hannan {

/// The completion queue, and the one thread that hands what it yields to the engine.
class Operations {
 public:
  using Then = std::function<void(bool ok)>;

  Operations(Engine& engine, std::unique_ptr<grpc::ServerCompletionQueue> queue);
  Operations(const Operations&) = delete;
  Operations& operator=(const Operations&) = delete;

  /// Every operation must have completed.
  ~Operations();

  Engine& engine() const { return engine_; }
  grpc::ServerCompletionQueue* queue() const { return queue_.get(); }

  /// Starts the thread. Call it once the server is built.
  void start();

  /// The tag for one gRPC operation. `then` runs on the engine when it completes.
  void* tag(Then then);

  /// Whether every tagged operation has completed.
  bool idle() const { return pending_ == 0; }

 private:
  Engine& engine_;
  std::unique_ptr<grpc::ServerCompletionQueue> queue_;
  std::size_t pending_ = 0;
  std::jthread thread_;
};

/// The token in a call's `authorization` metadata, or nothing.
std::string bearer_token(const grpc::ServerContext& context);

}  // namespace hannan
