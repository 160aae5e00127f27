#pragma once

#include <functional>

#include "hannan/policy/catalog.h"

namespace hannan::agents {

AgentEntry hedge();
AgentEntry optimistic_hedge();
AgentEntry second_order();
AgentEntry regret_matching();
AgentEntry regret_matching_plus();
AgentEntry predictive_regret_matching_plus();
AgentEntry discounted_regret_matching();
AgentEntry swap();
AgentEntry internal();
AgentEntry phi();
AgentEntry gradient();
AgentEntry hart_mas_colell();
AgentEntry exp3();
AgentEntry tsallis_inf();
AgentEntry fictitious_play();
AgentEntry best_response();
AgentEntry pure_nash();
AgentEntry epsilon_nash();
AgentEntry tit_for_tat();
AgentEntry generous_tit_for_tat();
AgentEntry tit_for_two_tats();
AgentEntry grim_trigger();
AgentEntry win_stay_lose_shift();
AgentEntry random();
AgentEntry constant();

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
