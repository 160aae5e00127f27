#include "hannan/learn/second_order.h"

#include <cmath>

#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

Widths<MinimizerMaker> make_second_order(const Arguments& arguments) {
  std::optional<double> squares;
  if (arguments.has("q")) {
    squares = arguments.number("q", 0, kMaxRounds);
  }
  return at_both_widths(
      [squares]<class Real>(const std::vector<Real>& first, std::size_t /*copies*/) {
        return std::make_unique<SecondOrder<Real>>(first, squares);
      });
}

}  // namespace

AgentEntry second_order() {
  return base_entry(
      {"second-order",
       "Weights whose regret depends on Q, the leading action's sum of squared losses.",
       {{"q", "", "a known bound on Q, for regret of at most 2 sqrt(q ln m) + 2 ln m + 1"}}},
      {RegretKind::kExternal, "4.3 sqrt(Q ln m) + 4 ln m + 1, where Q <= T",
       [](double m, double t) { return 4.3 * std::sqrt(t * std::log(m)) + 4 * std::log(m) + 1; }},
      {RegretKind::kSwap, "4.3 sqrt(mT ln m) + 4m ln m + 1",
       [](double m, double t) {
         return 4.3 * std::sqrt(m * t * std::log(m)) + 4 * m * std::log(m) + 1;
       }},
      make_second_order);
}

}  // namespace hannan::agents
