#include <cmath>
#include <utility>

#include "hannan/learn/bandit.h"
#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

AgentEntry entry_for(Listing listing, Guarantee guarantee, Guarantee under_swap,
                     const Widths<BanditRule>& rule) {
  guarantee.in_expectation = true;
  under_swap.in_expectation = true;
  return {.listing = std::move(listing),
          .feedbacks = {Feedback::kActions, Feedback::kPayoff},
          .guarantee = std::move(guarantee),
          .make = [rule](const Arguments&) { return learner_factories(rule); },
          .make_bandit = [rule](const Arguments&) { return rule; },
          .guarantee_under_swap = std::move(under_swap)};
}

}  // namespace

AgentEntry exp3() {
  return entry_for({"exp3", "Exp3-IX: exponential weights from its own payoff alone."},
                   {RegretKind::kExternal, "4 sqrt(mT ln m), in expectation",
                    [](double m, double t) { return 4 * std::sqrt(m * t * std::log(m)); }},
                   {RegretKind::kSwap, "4m sqrt(T ln m), in expectation",
                    [](double m, double t) { return 4 * m * std::sqrt(t * std::log(m)); }},
                   {exp3_ix<double>(), exp3_ix<Lanes>()});
}

AgentEntry tsallis_inf() {
  return entry_for({"tsallis-inf", "Learns from its own payoff alone, fast if one action is best."},
                   {RegretKind::kExternal, "4 sqrt(mT), in expectation against each action",
                    [](double m, double t) { return 4 * std::sqrt(m * t); }},
                   {RegretKind::kSwap, "4m sqrt(T), in expectation against each swap",
                    [](double m, double t) { return 4 * m * std::sqrt(t); }},
                   {hannan::tsallis_inf<double>(), hannan::tsallis_inf<Lanes>()});
}

}  // namespace hannan::agents
