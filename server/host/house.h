#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "hannan/host/executor.h"
#include "hannan/match/agent.h"

namespace hannan {

/// Agents that run beside the referee. To the host each kind is an entrant like any other, whose
/// batches go to the engine's second thread and not to a socket.
class House {
 public:
  /// The agents on offer. It throws an InputError for a bad spec, and any thread may call it.
  using Catalog = std::function<AgentFactory(std::string_view spec)>;

  House(Executor& engine, Catalog catalog) : engine_(engine), catalog_(std::move(catalog)) {}

  /// The spec in a name such as `house:swap`, or nothing for any other name.
  static std::optional<std::string> spec_in(std::string_view name);

  /// Throws an InputError unless the agent can play this seat. Any thread may call this.
  void check(const std::string& spec, const Seat& seat) const { catalog_(spec)(seat); }

  AgentFactory factory(const std::string& spec) const { return catalog_(spec); }

  /// The entrant that plays by this spec. The first call makes it, from a spec that has been
  /// checked.
  Entrant& entrant(const std::string& spec);

 private:
  class Desk;

  Executor& engine_;
  Catalog catalog_;
  std::map<std::string, std::shared_ptr<Desk>> desks_;
};

}  // namespace hannan
