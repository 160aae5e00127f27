#pragma once

#include <cstdint>
#include <string>

#include "hannan/v1/referee.pb.h"

namespace hannan {

/// Why the host ends a connection. Each is one status of the stream; see the schema.
enum class Parting : std::uint8_t {
  kDone,          ///< Nothing is left to play.
  kUnknownToken,  ///< Wrong or revoked.
  kReplaced,      ///< A newer process has the token.
  kBadRequest,    ///< The agent broke the protocol, or asked for what is not offered.
  kComeBack,      ///< This connection is dropped, and the agent may resume on another.
};

/// One connection, as the host sees it. Neither call may call back into the host.
class Link {
 public:
  Link() = default;
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  virtual ~Link() = default;

  /// Never called again before the batch has been answered. `batch` lasts only for the call.
  virtual void send(const v1::PlayResponse& batch) = 0;

  /// The host's last call on this link.
  virtual void close(Parting parting, const std::string& reason) = 0;
};

}  // namespace hannan
