#include "hannan/math/random.h"

#include <vector>

#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

class Uniform final : public Agent {
 public:
  explicit Uniform(const Seat& seat) : random_(seat.seed), actions_(seat.actions()) {
    if (seat.feedback == Feedback::kMixed) {
      strategy_ = uniform_distribution(actions_);
    }
  }

  Move act() override { return {.action = random_.below(actions_), .point = strategy_}; }
  void observe(const View& /*view*/) override {}

 private:
  Random<> random_;
  std::size_t actions_;
  std::vector<double> strategy_;
};

}  // namespace

AgentEntry random() {
  return {.listing = {"random", "Plays every action with the same probability."},
          .feedbacks = {Feedback::kActions, Feedback::kMixed, Feedback::kPayoff},
          .make = [](const Arguments&) -> AgentFactory {
            return [](const Seat& seat) { return std::make_unique<Uniform>(seat); };
          }};
}

}  // namespace hannan::agents
