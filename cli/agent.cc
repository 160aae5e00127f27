#include "hannan/cli/commands.h"
#include "hannan/client/program.h"
#include "hannan/policy/catalog.h"

namespace hannan::cli {

Command agent_command() {
  return {.name = "agent",
          .summary = "Play as a built-in agent at a referee",
          .examples = {"hannan agent swap --join hannan://TOKEN@HOST:PORT#FINGERPRINT",
                       "HANNAN_JOIN=hannan://... hannan agent hedge --practice --game chicken"},
          .options = with({{"AGENT", "", "An agent from `hannan list`", Occurs::kOnce},
                           {"--join", "JOIN", "The join string (default: $HANNAN_JOIN)"}},
                          agent_options()),
          .run = [](const Given& given) {
            play_as_given(agent_factory(given.text("AGENT")), given.text("--join"), given);
          }};
}

}  // namespace hannan::cli
