#include "hannan/cli/listening.h"

#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/number.h"
#include "hannan/text/place.h"
#include "hannan/text/words.h"
#include "hannan/wire/limits.h"

namespace hannan::cli {

std::vector<Option> listening_options(const std::string& default_place) {
  return {
      {"--listen", "HOST[:PORT]",
       "Where to listen; 0.0.0.0 admits other machines (default " + default_place + ")"},
      {"--advertise", "HOST[:PORT]", "The address to put in join strings"},
      {"--tls", "", "Speak TLS on loopback too, as for a tunnel; elsewhere it is always on"},
      {"--certificate", "FILE.pem", "Your own certificate, which clients check by its name"},
      {"--key", "FILE.pem", "That certificate's key"},
  };
}

Address read_place(const std::string& place, std::uint16_t default_port) {
  const bool is_port = parse_count(place).has_value();
  return Address::parse(is_port ? ":" + place : place, {"127.0.0.1", default_port});
}

Listener read_listener(const Given& given, std::uint16_t default_port,
                       const std::function<Identity()>& own_identity) {
  Listener listener;
  listener.bind = read_place(given.text("--listen"), default_port);
  listener.advertise = given.text("--advertise");
  if (given.has("--certificate") != given.has("--key")) {
    throw InputError("--certificate and --key go together");
  }

  const bool is_private = listener.bind.is_loopback() &&
                          Address::parse(listener.advertise, listener.bind).is_loopback();
  if (given.has("--certificate")) {
    listener.identity = read_identity(given.text("--certificate"), given.text("--key"));
    listener.signed_by_authority = true;
  } else if (given.has("--tls") || !is_private) {
    listener.identity = own_identity();
  }
  return listener;
}

Identity read_identity(const std::string& certificate_path, const std::string& key_path) {
  Identity identity{read_text(certificate_path, kMebibyte), read_text(key_path, kMebibyte)};
  at_place(printable(certificate_path) + " and " + printable(key_path),
           [&] { check_identity(identity); });
  return identity;
}

}  // namespace hannan::cli
