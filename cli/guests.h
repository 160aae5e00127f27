#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "hannan/cli/child.h"
#include "hannan/cli/join_folder.h"
#include "hannan/cli/listening.h"
#include "hannan/host/engine.h"
#include "hannan/rpc/server.h"

namespace hannan::cli {

/// The options for joining and for listening.
std::vector<Option> guest_options();

/// A referee for one command, and the agents that it invites: each is a process that it starts, a
/// program that finds its join string under `--joins`, or someone who is given one.
class Guests {
 public:
  Guests(Engine& engine, const Given& given);
  Guests(const Guests&) = delete;
  Guests& operator=(const Guests&) = delete;

  /// Sees the agents off, and ends any process that remains.
  ~Guests();

  /// Messages call the entrant `name`.
  Entrant& invite(const std::string& agent, const std::string& name);

  /// Runs the engine until `done`. Throws a Failure at Ctrl-C, or if a program ends first or is
  /// slow to join.
  void run_until(const std::function<bool()>& done);

  bool all_joined() const;

  /// Stops the referee, and gives the processes time to exit. Says so if one does not exit with 0.
  std::optional<std::string> see_off();

 private:
  struct Guest {
    Entrant* entrant;
    std::optional<Child> process = std::nullopt;
    std::optional<Time> due = std::nullopt;  ///< By when it must be connected, or the run fails.
  };

  /// Shared with the engine's handlers, which outlive this object.
  struct Signals {
    bool process_ended = false;
    bool interrupted = false;
  };

  void check_processes() const;
  void call_roll();

  Engine& engine_;
  Duration join_timeout_;
  std::shared_ptr<Signals> signals_ = std::make_shared<Signals>();
  std::vector<Guest> guests_;
  std::optional<JoinFolder> joins_;
  std::unique_ptr<Server> server_;
};

}  // namespace hannan::cli
