#include "hannan/learn/blum_mansour.h"
#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

const AgentEntry& base_of(const Arguments& arguments) {
  return find_entry("agent", agent_catalog(), arguments.text("base"));
}

Factories make_swap(const Arguments& arguments) {
  const std::string& spec = arguments.text("base");
  const AgentEntry& base = base_of(arguments);
  if (base.make_bandit) {
    return learner_factories(swap_over(base.make_bandit(Arguments(base.listing, spec))));
  }
  if (base.make_minimizer) {
    return learner_factories(swap_over(base.make_minimizer(Arguments(base.listing, spec))));
  }
  refuse_base(base, [](const AgentEntry& entry) { return entry.guarantee_under_swap.has_value(); });
}

std::optional<Guarantee> swap_guarantee(const Arguments& arguments) {
  const bool has_defaults = arguments.text("base").find('=') == std::string::npos;
  return has_defaults ? base_of(arguments).guarantee_under_swap : std::nullopt;
}

}  // namespace

AgentEntry swap() {
  const AgentEntry base = predictive_regret_matching_plus();
  return {.listing = {"swap",
                      "Blum and Mansour's reduction. Self-play reaches a correlated equilibrium.",
                      {{"base", base.listing.name,
                        "the external-regret learner to build on, which decides the bound; exp3 "
                        "and tsallis-inf play under payoff feedback"}}},
          .feedbacks = base.feedbacks,
          .guarantee = base.guarantee_under_swap,
          .make = make_swap,
          .feedbacks_with = [](const Arguments& given) { return base_of(given).feedbacks; },
          .guarantee_with = swap_guarantee};
}

}  // namespace hannan::agents
