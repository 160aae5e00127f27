#include <csignal>

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "hannan/cli/commands.h"
#include "hannan/cli/data_folder.h"
#include "hannan/cli/listening.h"
#include "hannan/cli/practice.h"
#include "hannan/client/program.h"
#include "hannan/game/catalog.h"
#include "hannan/host/organiser.h"
#include "hannan/host/token.h"
#include "hannan/policy/catalog.h"

namespace hannan::cli {
namespace {

constexpr std::uint16_t kUsualPort = 7057;

TimeControl read_time_control(const Given& given) {
  const auto read = [&](const std::string& name, Duration fallback) {
    constexpr double kDay = 86'400;
    return from_seconds(given.number(name, to_seconds(fallback), 0, kDay));
  };
  const TimeControl usual;
  return {.base = read("--time-base", usual.base),
          .per_move = read("--time-per-move", usual.per_move),
          .bank = read("--time-bank", usual.bank)};
}

/// Each agent takes a descriptor, and many systems allow only 1,024 until more are asked for.
void allow_many_connections() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

void serve(const Given& given) {
  const TimeControl control = read_time_control(given);
  const auto practice_game = load_game(given.text("--practice-game", "prisoners-dilemma"));
  const DataFolder data(data_path(given));
  const Listener listener = read_listener(given, kUsualPort, [&] { return data.identity(); });
  start_log(/*quiet=*/false);
  allow_many_connections();

  Engine engine(control);
  bool stopping = false;
  for (const int signal : {SIGINT, SIGTERM}) {
    engine.on_signal(signal, [&] { stopping = true; });
  }
  House house(engine, agent_factory);
  PracticeGround practice(house, practice_game);
  engine.host().offer_practice(std::bind_front(&PracticeGround::plan, &practice));
  Organiser organiser(engine, house);

  const std::string admin_token = new_token();
  const Server server(engine, listener, Administration{organiser, admin_token});
  data.publish_admin_join(server.local_join(admin_token));
  spdlog::info("listening at {}, {}; add agents with `hannan admin issue NAME`",
               server.join("").address.to_string(),
               listener.identity ? "over TLS" : "for this machine only");

  engine.run_until([&] { return stopping; });
  spdlog::info("shutting down");
}

}  // namespace

Command serve_command() {
  const std::vector<Option> options = {
      data_option(),
      {"--practice-game", "GAME", "What agents practise on unless they choose (prisoners-dilemma)"},
      {"--time-base", "SECONDS", "Time allowed for each batch of moves (default 2)"},
      {"--time-per-move", "SECONDS", "Time added for each move in a batch (default 0.01)"},
      {"--time-bank", "SECONDS", "Each entrant's reserve for overruns and absences (default 60)"},
  };
  return {.name = "serve",
          .summary = "Run a standing referee, for `hannan admin` and remote agents",
          .examples = {"hannan serve", "hannan serve --listen 0.0.0.0",
                       "hannan serve --listen 0.0.0.0:9000 --advertise games.example.org"},
          .options = with(listening_options(fmt::format("127.0.0.1:{}", kUsualPort)), options),
          .run = serve};
}

}  // namespace hannan::cli
