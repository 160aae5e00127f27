#pragma once

#include <memory>
#include <optional>
#include <string>

#include "hannan/host/engine.h"
#include "hannan/wire/certificate.h"
#include "hannan/wire/join.h"

namespace hannan {

class Director;
class Organiser;

/// Where and how a referee listens.
struct Listener {
  Address bind{"127.0.0.1", 0};  ///< Port 0 takes any free port.
  std::string advertise;         ///< `HOST[:PORT]` for join strings. Empty finds one.
  std::optional<Identity> identity = std::nullopt;  ///< Turns TLS on. Required off loopback.
  bool signed_by_authority = false;  ///< Clients check the certificate's name, not its fingerprint.
};

struct Administration {
  Organiser& organiser;
  Director& director;
  std::string token;
};

/// The referee's gRPC server: agents' streams, administration, health and reflection. Everything
/// that it receives is handled on the engine.
class Server {
 public:
  /// Listens at once. Throws a Failure if it cannot.
  Server(Engine& engine, const Listener& listener,
         const std::optional<Administration>& administration = std::nullopt);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// Cancels the matches, gives the agents a moment to hear that, and closes every connection. It
  /// runs the engine to do so, so whatever the engine's tasks use must outlive the server.
  ~Server();

  /// The join string to hand out, and the one for a C++ client on this machine.
  Join join(const std::string& token) const;
  Join local_join(const std::string& token) const;

 private:
  struct Parts;

  Engine& engine_;
  std::unique_ptr<Parts> parts_;
  Join public_;
  Join local_;
};

}  // namespace hannan
