#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hannan/match/agent.h"
#include "hannan/text/command.h"

// What makes an agent a program: its options, its log and its report.

namespace hannan {

/// Sends spdlog's messages to standard error. `SPDLOG_LEVEL=debug` in the environment shows more.
void start_log(bool quiet);

/// `--host`, `--practice` and the others that every agent's program takes, but for the join string.
std::vector<Option> agent_options();

/// Plays at `join`, or at `HANNAN_JOIN` if that is empty, as the `agent_options` say.
void play_as_given(const AgentFactory& make_agent, const std::string& join, const Given& given);

/// The whole of `main` for an agent's program. Returns the exit code.
int play(const AgentFactory& make_agent, std::span<char*> arguments);

/// The same for a subclass of `Agent` that is built from a `Seat`.
template <class YourAgent>
int play(int argc, char** argv) {
  return play([](const Seat& seat) { return std::make_unique<YourAgent>(seat); },
              std::span(argv, argc));
}

}  // namespace hannan
