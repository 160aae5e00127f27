#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "hannan/rpc/server.h"
#include "hannan/text/command.h"

namespace hannan::cli {

/// `--listen`, `--advertise`, and the options for TLS.
std::vector<Option> listening_options(const std::string& default_place);

/// Reads `HOST`, `HOST:PORT` or `PORT`. The host is loopback unless it is given.
Address read_place(const std::string& place, std::uint16_t default_port);

/// The listener that those options ask for. Off loopback it always speaks TLS, by the user's
/// certificate or else by `own_identity`.
Listener read_listener(const Given& given, std::uint16_t default_port,
                       const std::function<Identity()>& own_identity);

/// Throws an InputError that names both files unless they are a certificate and its key.
Identity read_identity(const std::string& certificate_path, const std::string& key_path);

}  // namespace hannan::cli
