#include "hannan/policy/hart_mas_colell.h"

#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {

AgentEntry hart_mas_colell() {
  return {.listing = {"hart-mas-colell",
                      "Leaves its last action in proportion to regret. Self-play slowly nears a "
                      "correlated equilibrium."},
          .feedbacks = {Feedback::kActions},
          .make = [](const Arguments&) { return factories_of<HartMasColell>(); }};
}

}  // namespace hannan::agents
