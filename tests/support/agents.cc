#include "hannan/support/agents.h"

#include <algorithm>

namespace hannan::testing {

bool Promise::accepts(Feedback feedback) const {
  return std::ranges::find(feedbacks, feedback) != feedbacks.end();
}

std::vector<Promise> finite_agents() {
  std::vector<Promise> agents;
  for (const AgentEntry& entry : agent_catalog()) {
    const std::string& name = entry.listing.name;
    agents.push_back({name, entry.feedbacks, entry.guarantee});
    if (entry.guarantee_under_swap) {
      agents.push_back({"swap:base=" + name, entry.feedbacks, entry.guarantee_under_swap});
    }
  }
  return agents;
}

double regret_of(RegretKind kind, const Regrets<>& regrets) {
  if (kind == RegretKind::kExternal) {
    return regrets.external;
  }
  return kind == RegretKind::kInternal ? regrets.internal : regrets.swap;
}

}  // namespace hannan::testing
