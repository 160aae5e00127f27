#include "hannan/policy/catalog/entries.h"

#include <utility>

#include "hannan/policy/learner.h"

namespace hannan::agents {

AgentEntry learner_entry(Listing listing, Guarantee guarantee,
                         const std::function<MinimizerMaker<double>(const Arguments&)>& make) {
  const auto make_factory = [make](const Arguments& arguments) -> AgentFactory {
    return [maker = make(arguments)](const Seat& seat) {
      return std::make_unique<Learner<double>>(seat, std::span(&seat.seed, 1), maker);
    };
  };
  const bool is_base = guarantee.kind == RegretKind::kExternal;
  return {.listing = std::move(listing),
          .feedbacks = {Feedback::kActions, Feedback::kMixed},
          .guarantee = std::move(guarantee),
          .make = make_factory,
          .make_minimizer = is_base ? make : nullptr};
}

}  // namespace hannan::agents
