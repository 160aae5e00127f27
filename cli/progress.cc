#include "hannan/cli/progress.h"

#include <cstdio>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "hannan/text/number.h"

namespace hannan::cli {
namespace {

constexpr std::size_t kBarWidth = 16;
constexpr std::size_t kNarrowTerminal = 79;
constexpr const char* kEraseLine = "\r\033[K";

}  // namespace

ProgressLine::ProgressLine() : visible_(isatty(STDERR_FILENO) == 1) {}

void ProgressLine::show(std::uint64_t done, std::uint64_t total, const std::string& noun,
                        const std::string& detail) {
  if (!visible_) {
    return;
  }
  const std::string line =
      fmt::format("[{:{}}] {} of {}, {}", std::string(kBarWidth * done / total, '#'), kBarWidth,
                  with_commas(done), with_commas(total) + " " + noun, detail);
  fmt::print(stderr, "{}{:.{}}", kEraseLine, line, kNarrowTerminal);
  shown_ = true;
}

void ProgressLine::erase() {
  if (std::exchange(shown_, false)) {
    std::fputs(kEraseLine, stderr);
  }
}

}  // namespace hannan::cli
