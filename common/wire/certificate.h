#pragma once

#include <string>
#include <string_view>

namespace hannan {

/// What a referee needs to speak TLS, in PEM.
struct Identity {
  std::string certificate;  ///< Its own first, and then any chain.
  std::string key;
};

/// A new key, and a self-signed certificate for the name `hannan` that never expires. Clients trust
/// it by its fingerprint, so it holds under any address and any clock.
Identity make_identity();

/// Throws an InputError unless both parts can be read and belong together.
void check_identity(const Identity& identity);

/// The SHA-256 of the first certificate in `pem`, in hex. Empty if there is none.
std::string fingerprint(std::string_view pem);

}  // namespace hannan
