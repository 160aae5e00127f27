#pragma once

#include <functional>

#include "hannan/policy/catalog.h"

namespace hannan::agents {

AgentEntry hedge();
AgentEntry regret_matching();
AgentEntry regret_matching_plus();
AgentEntry predictive_regret_matching_plus();
AgentEntry swap();
AgentEntry pure_nash();
AgentEntry random();
AgentEntry constant();

/// The entry for an agent that plays a finite game by a minimizer.
AgentEntry learner_entry(Listing listing, Guarantee guarantee,
                         const std::function<MinimizerMaker<double>(const Arguments&)>& make);

}  // namespace hannan::agents
