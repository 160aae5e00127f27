#include "hannan/cli/child.h"

#include <csignal>
#include <cstring>
#include <filesystem>
#include <utility>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hannan/text/error.h"
#include "hannan/text/file.h"

namespace hannan::cli {
namespace {

constexpr int kCannotRun = 127;

// The kernel tells only a direct child that its parent has died, so a shell stays in between to end
// the whole group. It hands on standard input, which a background job would lose, for debuggers.
constexpr const char* kWatchdog = R"(
trap 'kill -KILL 0' TERM
exec 3<&0
sh -c "$1" <&3 3<&- &
wait $!)";

std::vector<std::string> environment_with(const std::string& join) {
  std::vector<std::string> variables = {"HANNAN_JOIN=" + join};
  for (char** variable = environ; *variable; ++variable) {
    const std::string_view text = *variable;
    if (!text.starts_with("HANNAN_JOIN=") && !text.starts_with("HANNAN_ADMIN=")) {
      variables.emplace_back(text);
    }
  }
  return variables;
}

std::vector<char*> as_c_array(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) {
    pointers.push_back(text.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

Child Child::built_in(const std::string& spec, const std::string& join) {
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe");
  return {self.c_str(), {"hannan", "agent", spec, "--quiet"}, join, SIGKILL};
}

Child Child::shell_command(const std::string& command, const std::string& join) {
  return {"/bin/sh", {"sh", "-c", kWatchdog, "sh", command}, join, SIGTERM};
}

Child::Child(const char* program, std::vector<std::string> arguments, const std::string& join,
             int signal_when_orphaned) {
  std::vector<std::string> variables = environment_with(join);
  const std::vector<char*> argv = as_c_array(arguments);
  const std::vector<char*> envp = as_c_array(variables);
  const pid_t parent = getpid();

  pid_ = fork();
  if (pid_ < 0) {
    throw Failure("cannot start an agent's process: {}", last_system_error());
  }
  if (pid_ == 0) {
    // Other threads hold locks that were copied here, so only system calls may follow.
    setsid();
    signal(SIGTERM, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, signal_when_orphaned);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    closefrom(STDERR_FILENO + 1);
    if (getppid() == parent) {
      execve(program, argv.data(), envp.data());
    }
    _exit(kCannotRun);
  }
}

Child::Child(Child&& other) noexcept : pid_(std::exchange(other.pid_, 0)) {}

Child::~Child() {
  if (pid_ > 0) {
    // It may not have made its group yet.
    kill(pid_, SIGKILL);
    kill(-pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
}

std::optional<std::string> Child::ending() const {
  // Not reaped until the destructor, so its number cannot pass to another process before the kill.
  siginfo_t info{};
  if (waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
    return std::nullopt;
  }
  if (info.si_code == CLD_EXITED) {
    return fmt::format("exited with code {}", info.si_status);
  }
  return fmt::format("was killed by signal {} ({})", info.si_status, strsignal(info.si_status));
}

}  // namespace hannan::cli
