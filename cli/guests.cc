#include "hannan/cli/guests.h"

#include <algorithm>
#include <csignal>

#include "hannan/cli/agent_argument.h"
#include "hannan/text/error.h"

namespace hannan::cli {
namespace {

constexpr std::chrono::milliseconds kRollCallInterval{250};

/// Where the referee cannot see a process end, an absence this long is taken for that.
constexpr std::chrono::seconds kTimeToReturn{5};

/// How long a program has to finish its own work, such as saving a model, after its last match.
constexpr std::chrono::seconds kTimeToExit{10};

}  // namespace

std::vector<Option> guest_options() {
  return with(joining_options(), listening_options("127.0.0.1, on a free port"));
}

Guests::Guests(Engine& engine, const Given& given)
    : engine_(engine),
      join_timeout_(read_join_timeout(given)),
      server_(std::make_unique<Server>(engine, read_listener(given, 0, make_identity))) {
  if (given.has("--joins")) {
    joins_.emplace(given.text("--joins"));
  }
  engine.on_signal(SIGCHLD, [signals = signals_] { signals->process_ended = true; });
  for (const int signal : {SIGINT, SIGTERM}) {
    engine.on_signal(signal, [signals = signals_] { signals->interrupted = true; });
  }
}

Guests::~Guests() {
  // After a failure nobody is waited for.
  if (std::uncaught_exceptions() > 0) {
    guests_.clear();
  }
  if (server_) {
    see_off();
  }
}

std::optional<std::string> Guests::see_off() {
  server_.reset();
  const auto has_left = [](const Guest& guest) {
    return !guest.process || guest.process->ending();
  };
  engine_.run_until([&] { return signals_->interrupted || std::ranges::all_of(guests_, has_left); },
                    Time::clock::now() + kTimeToExit);
  for (const Guest& guest : guests_) {
    if (guest.process && guest.process->ending() != Child::kCleanExit) {
      return guest.entrant->name() + " " +
             guest.process->ending().value_or("did not exit, and was killed");
    }
  }
  return std::nullopt;
}

Entrant& Guests::invite(const std::string& agent, const std::string& name) {
  Entrant& entrant = engine_.host().enroll(name);
  const std::string token = engine_.host().issue_token(entrant);
  Guest& guest = guests_.emplace_back(Guest{&entrant});
  if (is_remote(agent)) {
    fmt::print(stderr, "Waiting for {}, whose join string is\n  {}\n", name,
               server_->join(token).to_string());
    return entrant;
  }
  if (joins_) {
    joins_->post(guests_.size() - 1, server_->join(token));
    fmt::print(stderr, "Waiting for {}\n", name);
  } else if (const auto command = command_in(agent)) {
    // Not every client can pin a certificate that an authority signed.
    const bool by_name = server_->join(token).trust == Join::kTrustAuthorities;
    const Join join = by_name ? server_->join(token) : server_->local_join(token);
    guest.process.emplace(Child::shell_command(*command, join.to_string()));
  } else {
    guest.process.emplace(Child::built_in(agent, server_->local_join(token).to_string()));
  }
  guest.due = Time::clock::now() + join_timeout_;
  return entrant;
}

void Guests::run_until(const std::function<bool()>& done) {
  const auto needs_attention = [&] {
    return signals_->process_ended || signals_->interrupted || done();
  };
  while (!done()) {
    if (!engine_.run_until(needs_attention, Time::clock::now() + kRollCallInterval)) {
      call_roll();
    }
    if (signals_->interrupted) {
      throw Failure("interrupted");
    }
    if (!done() && std::exchange(signals_->process_ended, false)) {
      check_processes();
    }
  }
}

bool Guests::all_joined() const {
  return std::ranges::all_of(guests_, [](const Guest& guest) { return guest.entrant->link(); });
}

void Guests::check_processes() const {
  for (const Guest& guest : guests_) {
    if (const auto ending = guest.process ? guest.process->ending() : std::nullopt) {
      throw Failure("{} {} before {}", guest.entrant->name(), *ending,
                    guest.entrant->session() == 0 ? "it joined" : "play ended");
    }
  }
}

void Guests::call_roll() {
  const Time now = Time::clock::now();
  for (Guest& guest : guests_) {
    if (!guest.due) {
      continue;
    }
    const bool has_joined = guest.entrant->session() != 0;
    if (has_joined && (guest.process || guest.entrant->link())) {
      guest.due = Time::max();
    } else if (has_joined) {
      guest.due = std::min(*guest.due, now + kTimeToReturn);
      if (now > *guest.due) {
        throw Failure("{} left before play ended", guest.entrant->name());
      }
    } else if (now > *guest.due) {
      throw Failure(
          "{} did not join within {:g} s; it should connect to the referee in HANNAN_JOIN, "
          "and --join-timeout gives it longer",
          guest.entrant->name(), to_seconds(join_timeout_));
    }
  }
}

}  // namespace hannan::cli
