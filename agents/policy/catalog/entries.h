#pragma once

#include <functional>

#include "hannan/policy/catalog.h"

namespace hannan::agents {

#define HANNAN_AGENT(name) AgentEntry name();
#include "hannan/policy/catalog/list.inc"
#undef HANNAN_AGENT

using MakeMinimizer = std::function<Widths<MinimizerMaker>(const Arguments&)>;

/// Agents that play a finite game by a minimizer, or by a bandit rule.
Factories learner_factories(const Widths<MinimizerMaker>& maker);
Factories learner_factories(const Widths<BanditRule>& rule);

/// The entry for an agent that plays a finite game by a minimizer.
AgentEntry learner_entry(Listing listing, const MakeMinimizer& make);
AgentEntry learner_entry(Listing listing, Guarantee guarantee, const MakeMinimizer& make);

/// The entry for an external-regret learner, on which a reduction can build.
AgentEntry base_entry(Listing listing, Guarantee guarantee, Guarantee under_swap,
                      const MakeMinimizer& make);

}  // namespace hannan::agents
