#include "hannan/wire/join.h"

#include <algorithm>

#include <arpa/inet.h>

#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

constexpr std::size_t kFingerprintDigits = 64;

bool made_of(std::string_view text, std::string_view letters) {
  return lower_case(text).find_first_not_of(letters) == std::string::npos;
}

/// Removes the quotes, brackets and spaces that come along when text is copied from a message. A
/// join string is ASCII, so a curly quote can go a byte at a time.
std::string_view unwrap(std::string_view text) {
  constexpr std::string_view kWrapping = " \t\r\n\"'`<>\u2018\u2019\u201C\u201D\u00A0\u200B";
  text.remove_prefix(std::min(text.find_first_not_of(kWrapping), text.size()));
  return text.substr(0, text.find_last_not_of(kWrapping) + 1);
}

void check_trust(const Join& join) {
  if (join.trust.empty() && !join.address.is_loopback()) {
    throw InputError(
        "the join string has no #fingerprint, which a referee on another machine needs; "
        "copy the whole string");
  }
  const bool is_fingerprint =
      join.trust.size() == kFingerprintDigits && made_of(join.trust, "0123456789abcdef");
  if (!join.trust.empty() && join.trust != Join::kTrustAuthorities && !is_fingerprint) {
    throw InputError(
        "the fingerprint after # in the join string is not {} hex digits; copy the "
        "whole string",
        kFingerprintDigits);
  }
}

}  // namespace

Address Address::parse(std::string_view text, const Address& defaults) {
  if (text.find('@') != std::string_view::npos) {
    throw InputError("an address is HOST or HOST:PORT alone, with no token or @");
  }
  Address address = defaults;
  std::string_view host = trim(text);
  // A bare IPv6 address has several colons, and no port.
  const bool has_port =
      host.find("]:") != std::string_view::npos || std::ranges::count(host, ':') == 1;
  if (has_port) {
    const auto colon = host.rfind(':');
    address.port = require_count("the port", host.substr(colon + 1), 0, 65'535);
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  }
  if (!made_of(host, "abcdefghijklmnopqrstuvwxyz0123456789.:-_")) {
    throw InputError("{} is not a host name or address", quote(host));
  }
  if (!host.empty()) {
    address.host = lower_case(host);
  }
  return address;
}

bool Address::is_loopback() const {
  in_addr numeric{};
  if (inet_pton(AF_INET, host.c_str(), &numeric) == 1) {
    return ntohl(numeric.s_addr) >> 24U == IN_LOOPBACKNET;
  }
  return host == "localhost" || host == "::1";
}

std::string Address::to_string() const {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return is_ipv6 ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

Join Join::parse(std::string_view text, std::string_view host) {
  text = unwrap(text);
  const auto at = text.find('@');
  const auto hash = std::min(text.find('#'), text.size());
  if (!lower_case(text).starts_with(kScheme) || at == std::string_view::npos || hash < at) {
    throw InputError("that is not a join string, which looks like hannan://TOKEN@HOST:PORT");
  }

  if (lower_case(text).rfind(kScheme) != 0) {
    throw InputError("the join string has hannan:// twice; paste it once");
  }
  Join join;
  join.token = text.substr(kScheme.size(), at - kScheme.size());
  std::string_view address = text.substr(at + 1, hash - at - 1);
  if (address.ends_with('/')) {
    address.remove_suffix(1);
  }
  join.address = Address::parse(host, Address::parse(address, {}));
  join.trust = lower_case(text.substr(std::min(hash + 1, text.size())));
  if (join.token.empty() || !made_of(join.token, "abcdefghijklmnopqrstuvwxyz0123456789-_") ||
      join.address.host.empty() || join.address.port == 0) {
    throw InputError("the join string lacks its token, host or port; copy the whole string");
  }
  check_trust(join);
  return join;
}

std::string Join::to_string() const {
  return fmt::format("{}{}@{}{}{}", kScheme, token, address.to_string(), trust.empty() ? "" : "#",
                     trust);
}

}  // namespace hannan
