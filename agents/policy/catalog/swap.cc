#include <cmath>

#include "hannan/learn/blum_mansour.h"
#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

MinimizerMaker<double> make(const Arguments& arguments) {
  return [base = minimizer_maker(arguments.text("base"))](const std::vector<double>& first,
                                                          std::size_t /*copies*/) {
    return std::make_unique<BlumMansour<double>>(first, base);
  };
}

}  // namespace

AgentEntry swap() {
  return learner_entry({"swap",
                        "Blum and Mansour's reduction. Self-play reaches a correlated equilibrium.",
                        {{"base", "predictive-rm+", "the external-regret learner to build on"}}},
                       {RegretKind::kSwap, "2m sqrt(T)",
                        [](double m, double rounds) { return 2 * m * std::sqrt(rounds); }},
                       make);
}

}  // namespace hannan::agents
