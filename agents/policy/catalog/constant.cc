#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

class Constant final : public Agent {
 public:
  explicit Constant(Action action) : action_(action) {}

  Move act() override { return {.action = action_}; }
  void observe(const View& /*view*/) override {}

 private:
  Action action_;
};

AgentFactory make(const Arguments& arguments) {
  return [action = arguments.text("action")](const Seat& seat) {
    return std::make_unique<Constant>(find_action(seat.player(), action));
  };
}

}  // namespace

AgentEntry constant() {
  return {.listing = {"constant",
                      "Always plays one action.",
                      {{"action", "0", "its index from 0, or its name"}}},
          .feedbacks = {Feedback::kActions, Feedback::kMixed, Feedback::kPayoff},
          .make = make};
}

}  // namespace hannan::agents
