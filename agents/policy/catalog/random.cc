#include "hannan/math/random.h"

#include <utility>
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

class RandomPoints final : public Agent {
 public:
  RandomPoints(const Seed& seed, ConvexSet set)
      : random_(seed), set_(std::move(set)), point_(dimension(set_)) {}

  Move act() override {
    fill_random(set_, random_, point_);
    return {.point = point_};
  }

  void observe(const View& /*view*/) override {}

 private:
  Random<> random_;
  ConvexSet set_;
  std::vector<double> point_;
};

std::unique_ptr<Agent> make_random(const Seat& seat) {
  if (seat.concave) {
    return std::make_unique<RandomPoints>(seat.seed, seat.concave->set);
  }
  return std::make_unique<Uniform>(seat);
}

}  // namespace

AgentEntry random() {
  return {.listing = {"random", "Plays every action with the same probability, or a random point."},
          .feedbacks = {Feedback::kActions, Feedback::kMixed, Feedback::kPayoff},
          .make = [](const Arguments&) -> AgentFactory { return make_random; },
          .plays_concave = true};
}

}  // namespace hannan::agents
