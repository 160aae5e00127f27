#include <algorithm>
#include <vector>

#include "hannan/math/random.h"
#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

/// The random-restart dynamic of Mansour's section 10.5: keep the action if it is a best response
/// and nobody has moved since the round before, and otherwise draw again from all actions.
///
/// Self-play stops for good at a pure Nash equilibrium. With k of them among P profiles, that takes
/// about P^2 / k rounds; with none, it never stops.
class PureNash final : public Agent {
 public:
  explicit PureNash(const Seat& seat) : random_(seat.seed), actions_(seat.actions()) {}

  Move act() override {
    const Action drawn = random_.below(actions_);
    return {.action = kept_.value_or(drawn)};
  }

  void observe(const View& view) override {
    // A tie must count as a best response, or some games with equilibria never settle.
    const bool responds = view.gradient[view.action] >= maximum(view.gradient);
    const bool repeats = view.round == next_round_ && std::ranges::equal(view.actions, previous_);
    kept_ = responds && repeats ? std::optional(view.action) : std::nullopt;
    previous_.assign(view.actions.begin(), view.actions.end());
    next_round_ = view.round + 1;
  }

 private:
  Random<> random_;
  std::size_t actions_;
  std::optional<Action> kept_;
  std::vector<Action> previous_;
  std::uint64_t next_round_ = 0;  // The one after that of `previous_`.
};

}  // namespace

AgentEntry pure_nash() {
  return {
      .listing = {"pure-nash", "Restarts at random until play repeats at a pure Nash equilibrium."},
      .feedbacks = {Feedback::kActions},
      .make = [](const Arguments&) -> AgentFactory {
        return [](const Seat& seat) { return std::make_unique<PureNash>(seat); };
      }};
}

}  // namespace hannan::agents
