#include "hannan/cli/agent_argument.h"

#include <string_view>
#include <vector>

#include "hannan/policy/catalog.h"
#include "hannan/text/error.h"
#include "hannan/text/spec.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

constexpr std::string_view kCommandPrefix = "cmd:";

}  // namespace

std::optional<std::string> command_in(const std::string& agent) {
  if (!lower_case(agent).starts_with(kCommandPrefix)) {
    return std::nullopt;
  }
  return agent.substr(kCommandPrefix.size());
}

bool is_remote(const std::string& agent) {
  return lower_case(trim(agent)) == "remote";
}

std::optional<AgentFactory> built_in_factory(const std::string& agent) {
  const std::optional<std::string> command = command_in(agent);
  if (command && trim(*command).empty()) {
    throw InputError("cmd: needs a command, as in 'cmd:python3 copycat.py'");
  }
  if (command || is_remote(agent)) {
    return std::nullopt;
  }
  const std::string_view name = spec_name(agent);
  if (name.find_first_of("./ ") != std::string_view::npos) {
    throw InputError(
        "unknown agent {}; to play your own program, write -a 'cmd:COMMAND', as in "
        "'cmd:python3 copycat.py'",
        quote(agent));
  }
  std::vector<std::string> names = {"remote"};
  for (const AgentEntry& entry : agent_catalog()) {
    names.push_back(entry.listing.name);
  }
  require_name("agent", names, name);
  return agent_factory(agent);
}

}  // namespace hannan::cli
