#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "hannan/match/agent.h"
#include "hannan/v1/referee.pb.h"
#include "hannan/wire/join.h"

namespace hannan {

struct HeldSeat {
  std::uint64_t match = 0;
  bool practice = false;
};

struct ClientOptions {
  Join join;

  /// Asks for this match, and leaves when it ends.
  std::optional<v1::Practice> practice = std::nullopt;

  /// How long to keep trying a referee that has never answered, and one that has.
  std::chrono::duration<double> first_wait{10};
  std::chrono::duration<double> later_wait{600};

  std::function<void(const HeldSeat&, const v1::Ending&)> on_ending = nullptr;
};

/// Plays every seat that the referee gives this join string, each by a fresh agent, until nothing
/// is left to play. It reconnects with back-off, and play resumes exactly where it was cut. Throws
/// a Failure whose message is a sentence for the user.
void play_at_referee(const AgentFactory& make_agent, const ClientOptions& options);

}  // namespace hannan
