#include "hannan/learn/regret_matching.h"

#include <cmath>

#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

template <Matching kKind>
Widths<MinimizerMaker> make_regret_matching(const Arguments& /*arguments*/) {
  return at_both_widths([]<class Real>(const std::vector<Real>& first, std::size_t /*copies*/) {
    return std::make_unique<RegretMatching<Real, kKind>>(first);
  });
}

/// Each of these has external regret sqrt(m) growth(T) and, under `swap`, swap regret m growth(T).
struct Bounds {
  std::string alone;
  std::string under_swap;
  double (*growth)(double rounds);
};

template <Matching kKind>
AgentEntry entry_for(Listing listing, const Bounds& bounds) {
  const auto growth = bounds.growth;
  return base_entry(std::move(listing),
                    {RegretKind::kExternal, bounds.alone,
                     [growth](double m, double t) { return std::sqrt(m) * growth(t); }},
                    {RegretKind::kSwap, bounds.under_swap,
                     [growth](double m, double t) { return m * growth(t); }},
                    make_regret_matching<kKind>);
}

Bounds root_bounds() {
  return {"sqrt(mT)", "m sqrt(T)", [](double t) { return std::sqrt(t); }};
}

}  // namespace

AgentEntry regret_matching() {
  return entry_for<Matching::kPlain>(
      {"regret-matching", "Plays each action in proportion to its regret."}, root_bounds());
}

AgentEntry regret_matching_plus() {
  return entry_for<Matching::kPlus>({"rm+", "Regret matching that forgets negative regret."},
                                    root_bounds());
}

AgentEntry predictive_regret_matching_plus() {
  return entry_for<Matching::kPredictive>(
      {"predictive-rm+", "rm+ that expects the last round to repeat."},
      {"2 sqrt(mT)", "2m sqrt(T)", [](double t) { return 2 * std::sqrt(t); }});
}

AgentEntry discounted_regret_matching() {
  return entry_for<Matching::kDiscounted>(
      {"discounted-rm", "Regret matching that discounts early rounds."},
      {"sqrt(m) (sqrt(T) + ln T + 1)", "m (sqrt(T) + ln T + 1)",
       [](double t) { return std::sqrt(t) + std::log(t) + 1; }});
}

}  // namespace hannan::agents
