#include "hannan/cli/history.h"

#include <fmt/compile.h>
#include <fmt/ranges.h>

namespace hannan::cli {
namespace {

constexpr std::size_t kBlockBytes = 65'536;

}  // namespace

History::History(const std::filesystem::path& path, Feedback feedback) : file_(path) {
  file_.write(fmt::format("round,player,{},payoff\n",
                          feedback == Feedback::kMixed ? "strategy" : "action"));
}

void History::add(const Outcome<double>& outcome) {
  const fmt::appender out(rows_);
  for (std::size_t seat = 0; seat < outcome.payoffs.size(); ++seat) {
    fmt::format_to(out, FMT_COMPILE("{},{},"), outcome.round, seat);
    if (outcome.moves.pure()) {
      fmt::format_to(out, FMT_COMPILE("{}"), outcome.moves.actions[seat]);
    } else {
      fmt::format_to(out, "{}", fmt::join(outcome.moves.points[seat], " "));
    }
    fmt::format_to(out, FMT_COMPILE(",{}\n"), outcome.payoffs[seat]);
  }
  if (rows_.size() >= kBlockBytes) {
    flush();
  }
}

void History::close() {
  flush();
  file_.close();
}

void History::flush() {
  file_.write({rows_.data(), rows_.size()});
  rows_.clear();
}

}  // namespace hannan::cli
