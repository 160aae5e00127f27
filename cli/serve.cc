#include <spdlog/spdlog.h>

#include "hannan/cli/commands.h"
#include "hannan/cli/standing_referee.h"
#include "hannan/client/program.h"

namespace hannan::cli {
namespace {

void serve(const Given& given) {
  start_log(/*quiet=*/false);
  StandingReferee referee(given, data_path(given));
  referee.listen();
  referee.open_pages();
  spdlog::info("add agents with `hannan admin issue NAME`");
  referee.run_while([] { return true; });
  spdlog::info("shutting down");
}

}  // namespace

Command serve_command() {
  return {.name = "serve",
          .summary = "Run a standing referee, for `hannan admin` and remote agents",
          .examples = {"hannan serve", "hannan serve --listen 0.0.0.0",
                       "hannan serve --listen 0.0.0.0:9000 --advertise games.example.org"},
          .options = standing_referee_options(),
          .run = serve};
}

}  // namespace hannan::cli
