#include "hannan/learn/regret_matching.h"

#include <cmath>

#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

template <Matching kKind>
MinimizerMaker<double> make(const Arguments& /*arguments*/) {
  return [](std::vector<double> first, std::size_t /*copies*/) {
    return std::make_unique<RegretMatching<double, kKind>>(std::move(first));
  };
}

double root_bound(double m, double rounds) {
  return std::sqrt(m * rounds);
}

}  // namespace

AgentEntry regret_matching() {
  return learner_entry({"regret-matching", "Plays each action in proportion to its regret."},
                       {RegretKind::kExternal, "sqrt(mT)", root_bound}, make<Matching::kPlain>);
}

AgentEntry regret_matching_plus() {
  return learner_entry({"rm+", "Regret matching that forgets negative regret."},
                       {RegretKind::kExternal, "sqrt(mT)", root_bound}, make<Matching::kPlus>);
}

AgentEntry predictive_regret_matching_plus() {
  return learner_entry({"predictive-rm+", "rm+ that expects the last round to repeat."},
                       {RegretKind::kExternal, "2 sqrt(mT)",
                        [](double m, double rounds) { return 2 * root_bound(m, rounds); }},
                       make<Matching::kPredictive>);
}

}  // namespace hannan::agents
