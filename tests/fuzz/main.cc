// libFuzzer's entry point. HANNAN_TARGET names the target, and without it they are listed.

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>

#include "targets.h"

namespace {

using Target = void (*)(std::string_view);

Target chosen_target() {
  using namespace hannan::fuzz;
  const std::map<std::string, Target> targets = {
      {"answers", answers},   {"batches", batches},
      {"csv_game", csv_game}, {"json_game", json_game},
      {"nfg", nfg},           {"roster", roster},
      {"spec", spec},         {"stored_rounds", stored_rounds},
      {"sweep", sweep},       {"tournament", tournament},
  };
  const char* const name = std::getenv("HANNAN_TARGET");
  if (name != nullptr && targets.contains(name)) {
    return targets.at(name);
  }
  for (const auto& [known, target] : targets) {
    std::cout << known << '\n';
  }
  // libFuzzer would take `exit` for a crash.
  std::cout.flush();
  std::_Exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Target target = chosen_target();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
