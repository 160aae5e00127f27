#pragma once

#include <string>

namespace hannan {

/// The IPv4 address by which other machines most likely reach this one: that of the interface with
/// the default route, or else of the first that is up. It sends nothing to find out.
std::string own_address();

}  // namespace hannan
