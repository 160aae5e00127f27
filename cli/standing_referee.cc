#include "hannan/cli/standing_referee.h"

#include <csignal>

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "hannan/cli/listening.h"
#include "hannan/game/catalog.h"
#include "hannan/host/token.h"
#include "hannan/policy/catalog.h"
#include "hannan/rpc/own_address.h"

namespace hannan::cli {
namespace {

constexpr std::uint16_t kUsualPort = 7057;
constexpr std::uint16_t kUsualRoomPort = 7058;
constexpr std::chrono::milliseconds kMoment{250};

Address read_page_address(const Given& given) {
  return {given.has("--page-forwarded") ? "0.0.0.0" : "127.0.0.1",
          static_cast<std::uint16_t>(given.count("--page-port", 0, 0, UINT16_MAX))};
}

std::optional<RoomListener> read_room_listener(const Given& given) {
  if (!given.has("--room-page")) {
    return std::nullopt;
  }
  const Address bind = read_place(given.text("--room-page"), kUsualRoomPort);
  const Address shown = bind.is_loopback() ? bind : Address::parse(given.text("--advertise"), bind);
  return RoomListener{bind, shown.is_wildcard() ? own_address() : shown.host};
}

/// Each agent takes a descriptor, and many systems allow only 1,024 until more are asked for.
void allow_many_connections() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace

std::vector<Option> time_options() {
  return {
      {"--time-base", "SECONDS", "Time allowed for each batch of moves (default 2)"},
      {"--time-per-move", "SECONDS", "Time added for each move in a batch (default 0.01)"},
      {"--time-bank", "SECONDS", "Each entrant's reserve for overruns and absences (default 60)"},
  };
}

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

std::vector<Option> standing_referee_options() {
  const std::vector<Option> options = {
      data_option(),
      {"--practice-game", "GAME", "What agents practise on unless they choose (prisoners-dilemma)"},
      {"--page-port", "PORT", "The port of the organiser's page (default: any that is free)"},
      {"--page-forwarded", "", "Take that port on every address, for a container that forwards it"},
      {"--room-page", "HOST[:PORT]",
       "Serve read-only standings here; 0.0.0.0 admits phones (the port is 7058 unless given)"},
  };
  return with(listening_options(fmt::format("127.0.0.1:{}", kUsualPort)),
              with(options, time_options()));
}

StandingReferee::StandingReferee(const Given& given, const std::filesystem::path& folder)
    : given_(given),
      engine_(read_time_control(given)),
      house_(engine_, agent_factory),
      practice_(house_, load_game(given.text("--practice-game", "prisoners-dilemma"))),
      data_(folder),
      store_(database_in(folder)),
      keyring_(engine_.host(), store_.tokens(), std::bind_front(&Store::keep_tokens, &store_)),
      organiser_(engine_, house_, keyring_),
      director_({engine_, house_, keyring_, store_}) {
  allow_many_connections();
  for (const int signal : {SIGINT, SIGTERM}) {
    engine_.on_signal(signal, [this] { signalled_ = true; });
  }
  engine_.host().offer_practice([this](Entrant& entrant, const v1::Practice& asked) {
    const Tournament* tournament = director_.tournament();
    return practice_.plan(entrant, asked, tournament != nullptr ? tournament->settings().noise : 0);
  });
}

const Server& StandingReferee::listen() {
  const Listener listener = read_listener(given_, kUsualPort, [this] { return data_.identity(); });
  const std::string token = new_token();
  const Server& server =
      server_.emplace(engine_, listener, Administration{organiser_, director_, token});
  data_.publish_admin_join(server.local_join(token));
  spdlog::info(
      "listening at {}, {}", server.join("").address.to_string(),
      listener.identity ? "over TLS" : "for this machine only; --listen 0.0.0.0 admits others");
  return server;
}

const RefereePages& StandingReferee::open_pages() {
  const RefereePages& pages =
      pages_.emplace(Backstage{engine_, organiser_, director_, store_.path()},
                     read_page_address(given_), read_room_listener(given_));
  data_.publish_page_link(pages.organisers().link());
  spdlog::info("the organiser's page, for you alone, is at {}", pages.organisers().link());
  if (!pages.room_link().empty()) {
    spdlog::info("the room's page is at {}", pages.room_link());
  }
  return pages;
}

bool StandingReferee::run_for_a_moment(const std::function<bool()>& done) {
  engine_.run_until([&] { return signalled_ || done(); }, Time::clock::now() + kMoment);
  return !signalled_ || done();
}

void StandingReferee::run_while(const std::function<bool()>& is_wanted) {
  while (!signalled_ && is_wanted()) {
    run_for_a_moment([] { return false; });
  }
}

}  // namespace hannan::cli
