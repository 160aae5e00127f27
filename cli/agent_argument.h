#pragma once

#include <optional>
#include <string>

#include "hannan/match/agent.h"

// What may be typed as an AGENT: a built-in one, `cmd:COMMAND` or `remote`.

namespace hannan::cli {

bool is_remote(const std::string& agent);

/// COMMAND, if the agent is `cmd:COMMAND`.
std::optional<std::string> command_in(const std::string& agent);

/// The factory for an agent as typed after `-a`, or nothing for `remote` and `cmd:COMMAND`. Throws
/// an InputError.
std::optional<AgentFactory> built_in_factory(const std::string& agent);

}  // namespace hannan::cli
