#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hannan {

struct Address {
  std::string host;  ///< A name or a numeric address, with no brackets.
  std::uint16_t port = 0;

  /// Reads `HOST`, `HOST:PORT`, `:PORT` or `[IPV6]:PORT`, taking what is left out from `defaults`.
  /// Throws an InputError.
  static Address parse(std::string_view text, const Address& defaults);

  /// Whether the host can only be this machine.
  bool is_loopback() const;

  /// Whether it stands for all of this machine's addresses.
  bool is_wildcard() const { return host == "0.0.0.0" || host == "::"; }

  std::string to_string() const;
};

/// All that an agent needs to play: `hannan://TOKEN@HOST:PORT#TRUST`.
struct Join {
  static constexpr std::string_view kScheme = "hannan://";

  /// As `trust`: the certificate is checked against the authorities and the host's name.
  static constexpr std::string_view kTrustAuthorities = "ca";

  std::string token;
  Address address;

  /// The SHA-256 of the referee's certificate in hex, or `kTrustAuthorities`. Empty for plain text,
  /// which only loopback may use.
  std::string trust;

  /// Reads a join string as people paste it. `host`, unless empty, replaces its address. Throws an
  /// InputError that never shows the token.
  static Join parse(std::string_view text, std::string_view host = "");

  std::string to_string() const;
};

}  // namespace hannan
