#pragma once

#include <atomic>
#include <memory>
#include <string>

#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>

#include "hannan/wire/join.h"

namespace hannan {

/// A connection to the referee in a join string, opened by its first call. Over TLS the referee's
/// certificate is checked during the handshake, so a wrong referee never sees the token.
class Connection {
 public:
  explicit Connection(Join join);

  const std::shared_ptr<grpc::Channel>& channel() const { return channel_; }

  /// Puts the token in a call's metadata.
  void authorize(grpc::ClientContext& context) const;

  /// Whether a call that ended so could succeed on a new connection.
  bool may_pass(const grpc::Status& status) const;

  /// A sentence that says why a call failed, and what to do.
  std::string explain(const grpc::Status& status) const;

 private:
  Join join_;
  std::shared_ptr<std::atomic<bool>> wrong_certificate_;
  std::shared_ptr<grpc::Channel> channel_;
};

}  // namespace hannan
