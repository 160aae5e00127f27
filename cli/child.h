#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace hannan::cli {

/// An agent's process, with whatever that starts in turn. None of them outlives this object or this
/// process, however it ends. They write to standard error only, and get no Ctrl-C of their own.
class Child {
 public:
  static constexpr const char* kCleanExit = "exited with code 0";

  /// The join string goes in HANNAN_JOIN, since other users can read a command line.
  static Child built_in(const std::string& spec, const std::string& join);
  static Child shell_command(const std::string& command, const std::string& join);

  Child(Child&& other) noexcept;
  Child& operator=(Child&&) = delete;
  ~Child();

  /// How it ended, such as `exited with code 3`. Nothing while it runs.
  std::optional<std::string> ending() const;

 private:
  Child(const char* program, std::vector<std::string> arguments, const std::string& join,
        int signal_when_orphaned);

  pid_t pid_ = 0;
};

}  // namespace hannan::cli
