#include "hannan/rpc/own_address.h"

#include <array>
#include <fstream>
#include <memory>
#include <sstream>

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

namespace hannan {
namespace {

/// Linux lists routes by rising metric, so the first to every destination is the one in use.
std::string default_interface() {
  std::ifstream routes("/proc/net/route");
  for (std::string line; std::getline(routes, line);) {
    std::string interface;
    std::string destination;
    std::istringstream(line) >> interface >> destination;
    if (destination == "00000000") {
      return interface;
    }
  }
  return "";
}

bool faces_network(const ifaddrs& interface) {
  return interface.ifa_addr != nullptr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & IFF_RUNNING) != 0 && (interface.ifa_flags & IFF_LOOPBACK) == 0;
}

}  // namespace

std::string own_address() {
  ifaddrs* first = nullptr;
  getifaddrs(&first);
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> interfaces(first, freeifaddrs);
  const std::string preferred = default_interface();

  const ifaddrs* best = nullptr;
  for (const ifaddrs* interface = first; interface; interface = interface->ifa_next) {
    const bool is_better =
        best == nullptr || (interface->ifa_name == preferred && best->ifa_name != preferred);
    if (faces_network(*interface) && is_better) {
      best = interface;
    }
  }
  if (!best) {
    return "127.0.0.1";
  }
  std::array<char, NI_MAXHOST> text{};
  getnameinfo(best->ifa_addr, sizeof(sockaddr_in), text.data(), text.size(), nullptr, 0,
              NI_NUMERICHOST);
  return text.data();
}

}  // namespace hannan
