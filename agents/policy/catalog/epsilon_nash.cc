#include <cmath>
#include <utility>
#include <vector>

#include "hannan/game/limits.h"
#include "hannan/math/random.h"
#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

/// The dynamic of Mansour's section 10.6: keep the mixed strategy if it is within epsilon of a best
/// response and the profile is close to the one before, and otherwise draw one uniformly.
///
/// Everyone keeps only at an epsilon-Nash equilibrium, and then for good. Getting there takes of
/// the order of (range / epsilon)^(2d) rounds, where d counts every seat's actions but one.
class EpsilonNash final : public Agent {
 public:
  EpsilonNash(const Seat& seat, double epsilon)
      : random_(seat.seed),
        epsilon_(epsilon),
        width_(seat.range.width()),
        strategy_(seat.actions()),
        drawn_(seat.actions()) {}

  Move act() override {
    random_.fill_simplex(drawn_);
    if (!content_) {
      strategy_.swap(drawn_);
    }
    has_played_ = true;
    return {.point = strategy_};
  }

  void observe(const View& view) override {
    const std::span<const double> profile = view.points->flat();
    const bool played_it = std::exchange(has_played_, false) && !view.substituted;
    // The same subtraction as in the referee's Nash gap, so that the two never disagree.
    const bool responds = maximum(view.gradient) - view.payoff <= epsilon_;
    content_ = played_it && responds && view.round == next_round_ && is_close(profile);
    previous_.assign(profile.begin(), profile.end());
    next_round_ = view.round + 1;
  }

 private:
  /// The lecture's payoffs run from 0 to 1, so here its distance is scaled by the own range.
  bool is_close(std::span<const double> profile) const {
    const auto moved = [&](std::size_t i) { return std::abs(profile[i] - previous_[i]); };
    return sum_of<double>(profile.size(), moved) * width_ <= epsilon_;
  }

  Random<> random_;
  double epsilon_;
  double width_;
  std::vector<double> strategy_;
  std::vector<double> drawn_;
  std::vector<double> previous_;
  std::uint64_t next_round_ = 0;  // The one after that of `previous_`.
  bool has_played_ = false;
  bool content_ = false;
};

AgentFactory make_epsilon_nash(const Arguments& arguments) {
  return [epsilon = arguments.number("epsilon", 0, kMaxPayoff)](const Seat& seat) {
    return std::make_unique<EpsilonNash>(seat, epsilon);
  };
}

}  // namespace

AgentEntry epsilon_nash() {
  return {
      .listing = {"epsilon-nash",
                  "Redraws a mixed strategy until play repeats at an epsilon-Nash equilibrium.",
                  {{"epsilon", "0.1", "the gain that it will forgo, in the game's payoff units"}}},
      .feedbacks = {Feedback::kMixed},
      .make = make_epsilon_nash};
}

}  // namespace hannan::agents
