#include "hannan/learn/hedge.h"

#include <cmath>

#include "hannan/learn/optimistic_hedge.h"
#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

std::optional<double> fixed_step(const Arguments& arguments) {
  return arguments.has("eta") ? std::optional(arguments.number("eta", 0, 1e6)) : std::nullopt;
}

Widths<MinimizerMaker> make_plain(const Arguments& arguments) {
  return at_both_widths([step = fixed_step(arguments)]<class Real>(const std::vector<Real>& first,
                                                                   std::size_t copies) {
    return std::make_unique<Hedge<Real>>(first, copies, step);
  });
}

Widths<MinimizerMaker> make_optimistic(const Arguments& arguments) {
  return at_both_widths([step = fixed_step(arguments)]<class Real>(const std::vector<Real>& first,
                                                                   std::size_t /*copies*/) {
    return std::make_unique<OptimisticHedge<Real>>(first, step);
  });
}

}  // namespace

AgentEntry hedge() {
  return base_entry(
      {"hedge",
       "Exponential weights. Needs no horizon.",
       {{"eta", "", "a fixed step, in place of the shrinking one that the bound needs"}}},
      {RegretKind::kExternal, "sqrt(T ln m) + 1",
       [](double m, double t) { return std::sqrt(t * std::log(m)) + 1; }},
      {RegretKind::kSwap, "sqrt(mT ln m) + 1",
       [](double m, double t) { return std::sqrt(m * t * std::log(m)) + 1; }},
      make_plain);
}

AgentEntry optimistic_hedge() {
  return base_entry(
      {"optimistic-hedge",
       "Hedge that expects the last round to repeat. Fast in mixed self-play.",
       {{"eta", "", "a fixed step, in place of the adaptive one that the bound needs"}}},
      {RegretKind::kExternal, "2 sqrt(T ln m) + 1",
       [](double m, double t) { return 2 * std::sqrt(t * std::log(m)) + 1; }},
      {RegretKind::kSwap, "2 sqrt(m (T + m) ln m) + 1",
       [](double m, double t) { return 2 * std::sqrt(m * (t + m) * std::log(m)) + 1; }},
      make_optimistic);
}

}  // namespace hannan::agents
