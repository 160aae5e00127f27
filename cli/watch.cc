#include "hannan/cli/watch.h"

#include <array>
#include <csignal>
#include <utility>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hannan/host/engine.h"
#include "hannan/host/token.h"
#include "hannan/report/page.h"
#include "hannan/text/file.h"

namespace hannan::cli {
namespace {

constexpr std::chrono::milliseconds kWatchPace{250};

/// The browser outlives this process. If there is none, the printed link serves.
void open_in_browser(std::string path) {
  std::string shell = "sh";
  std::string flag = "-c";
  std::string script = R"(${BROWSER:-xdg-open} "$0" </dev/null >/dev/null 2>&1 &)";
  const std::array<char*, 5> words = {shell.data(), flag.data(), script.data(), path.data()};

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  if (pid_t pid = 0;
      posix_spawn(&pid, "/bin/sh", &actions, &attributes, words.data(), environ) == 0) {
    waitpid(pid, nullptr, 0);
  }
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
}

/// Other users can read a command line, so the browser is given a private file that leads on.
std::string write_signpost(const ScratchFolder& folder, const std::string& link) {
  std::string path = folder.path + "/watch.html";
  write_text(path,
             fmt::format(R"(<!doctype html><meta http-equiv="refresh" content="0;url={}">)", link));
  return path;
}

}  // namespace

Watch::Watch(Trace trace)
    : trace_(std::move(trace)),
      server_({"127.0.0.1", 0}, {.page = page_html("watch", "null", Reach::kOwnOrigin),
                                 .token = new_token(),
                                 .snapshot = [this] { return snapshot(); },
                                 .pace = kWatchPace}) {
  fmt::print(stderr, "the match's page is at {}\n", server_.link());
  open_in_browser(write_signpost(folder_, server_.link()));
}

void Watch::show(Trace trace) {
  const std::scoped_lock lock(mutex_);
  trace_ = std::move(trace);
}

void Watch::linger() const {
  Engine engine{TimeControl{}};
  bool signalled = false;
  for (const int signal : {SIGINT, SIGTERM}) {
    engine.on_signal(signal, [&] { signalled = true; });
  }
  fmt::print(stderr, "the page stays up until it is closed, or Ctrl-C\n");
  while (!signalled && (!server_.was_opened() || server_.watched())) {
    engine.run_until([&] { return signalled; }, Time::clock::now() + kWatchPace);
  }
}

std::string Watch::snapshot() {
  std::unique_lock lock(mutex_);
  const Trace trace = trace_;
  lock.unlock();
  return trace.json();
}

}  // namespace hannan::cli
