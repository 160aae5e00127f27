#include "hannan/policy/catalog/entries.h"

#include <utility>

#include "hannan/policy/bandit_learner.h"
#include "hannan/policy/learner.h"

namespace hannan::agents {

Factories learner_factories(const Widths<MinimizerMaker>& maker) {
  return factories_of<Learner>(maker);
}

Factories learner_factories(const Widths<BanditRule>& rule) {
  return factories_of<BanditLearner>(rule);
}

AgentEntry learner_entry(Listing listing, const MakeMinimizer& make) {
  return {
      .listing = std::move(listing),
      .feedbacks = {Feedback::kActions, Feedback::kMixed},
      .make = [make](const Arguments& arguments) { return learner_factories(make(arguments)); }};
}

AgentEntry learner_entry(Listing listing, Guarantee guarantee, const MakeMinimizer& make) {
  AgentEntry entry = learner_entry(std::move(listing), make);
  entry.guarantee = std::move(guarantee);
  return entry;
}

AgentEntry base_entry(Listing listing, Guarantee guarantee, Guarantee under_swap,
                      const MakeMinimizer& make) {
  AgentEntry entry = learner_entry(std::move(listing), std::move(guarantee), make);
  entry.make_minimizer = make;
  entry.guarantee_under_swap = std::move(under_swap);
  return entry;
}

}  // namespace hannan::agents
