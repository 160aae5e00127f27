#include "hannan/learn/hedge.h"

#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

MinimizerMaker<double> make(const Arguments& arguments) {
  std::optional<double> step;
  if (arguments.has("eta")) {
    step = arguments.number("eta", 0, 1e6);
  }
  return [step](std::vector<double> first, std::size_t copies) {
    return std::make_unique<Hedge<double>>(std::move(first), copies, step);
  };
}

}  // namespace

AgentEntry hedge() {
  return learner_entry(
      {"hedge",
       "Exponential weights. Needs no horizon.",
       {{"eta", "", "a fixed step, in place of the shrinking 2 sqrt(ln m / t)"}}},
      {RegretKind::kExternal, "sqrt(T ln m) + 1",
       [](double m, double rounds) { return std::sqrt(rounds * std::log(m)) + 1; }},
      make);
}

}  // namespace hannan::agents
