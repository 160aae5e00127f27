// The regret bounds of Mansour's sections 10.1 and 10.3.2, against adversaries.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "hannan/claims/catalog/entries.h"

namespace hannan::claims {
namespace {

constexpr std::uint64_t kDuelRounds = 40'000;

using Kind = double Regrets<>::*;

/// The experiment that gives an agent's largest regret against any of the adversaries.
auto worst_regret(const std::string& spec, Kind kind, std::size_t actions,
                  const std::vector<Adversary>& adversaries) {
  return [=](const Trial& trial) {
    double worst = -std::numeric_limits<double>::infinity();
    for (const Adversary& adversary : adversaries) {
      Duel duel(trial.agent(spec), adversary, actions, trial.rules(kDuelRounds, Feedback::kMixed));
      worst = larger(worst, duel.play_until(kDuelRounds).*kind);
    }
    return worst;
  };
}

double swap_less_external_regret(const Trial& trial) {
  Duel duel(trial.agent("hedge"), four_stretches(), 3, trial.rules(kDuelRounds, Feedback::kMixed));
  const Regrets<> regrets = duel.play_until(kDuelRounds);
  return regrets.swap - larger(regrets.external, 0.0);
}

/// The standard adversaries with every loss multiplied by `scale`.
std::vector<Adversary> with_small_losses(double scale) {
  std::vector<Adversary> adversaries = standard_adversaries();
  for (Adversary& adversary : adversaries) {
    adversary.choose = [scale, choose = adversary.choose](const Position& position,
                                                          std::span<double> utilities) {
      choose(position, utilities);
      for (double& utility : utilities) {
        utility = 1 - scale * (1 - utility);
      }
    };
  }
  return adversaries;
}

}  // namespace

Adversary four_stretches() {
  static constexpr std::array<std::array<double, 3>, 4> kUtilities = {
      {{1, 0, 0}, {0, 1, 0}, {0, 1, 1}, {0, 0, 1}}};
  return {"four stretches", [](const Position& position, std::span<double> utilities) {
            const std::size_t stretch = (position.round - 1) * kUtilities.size() / position.rounds;
            std::ranges::copy(kUtilities[stretch], utilities.begin());
          }};
}

std::vector<Claim> external_regret() {
  const double log_actions = std::numbers::ln10;
  return {
      {.name = "mansour/external-regret",
       .source = "Mansour, section 10.1",
       .statement = "Exponential weights have external regret at most sqrt(T ln m) + 1.",
       .quantity = "regret of hedge against the worst of 6 adversaries; m = 10, T = 40,000",
       .bound = {.most = std::sqrt(kDuelRounds * log_actions) + 1},
       .measure = worst_regret("hedge", &Regrets<>::external, 10, standard_adversaries())},
      {.name = "mansour/second-order-regret",
       .source = "Mansour, section 10.1",
       .statement = "If squared losses sum to at most Q, external regret is at most "
                    "2 sqrt(Q ln m) + 2 ln m + 1. The lecture omits the last two terms.",
       .quantity = "regret of second-order against the worst of 6 adversaries whose losses are at "
                   "most 0.05; m = 10, T = 40,000, Q = 100",
       .bound = {.most = 2 * std::sqrt(100 * log_actions) + 2 * log_actions + 1},
       .measure =
           worst_regret("second-order:q=100", &Regrets<>::external, 10, with_small_losses(0.05))},
  };
}

std::vector<Claim> swap_regret() {
  std::vector<Adversary> adversaries = standard_adversaries();
  adversaries.push_back(four_stretches());
  return {
      {.name = "mansour/external-is-not-swap",
       .source = "Mansour, section 10.3.2",
       .statement = "A learner with no external regret can have swap regret in proportion to T.",
       .quantity = "swap regret less external regret of hedge, on four stretches of fixed losses; "
                   "m = 3, T = 40,000",
       .bound = {.least = kDuelRounds / 5.0},
       .measure = swap_less_external_regret},
      {.name = "mansour/reduction",
       .source = "Mansour, section 10.3.2",
       .statement = "Over m learners with external regret R each, the reduction has swap regret at "
                    "most mR.",
       .quantity = "swap regret of swap:base=regret-matching, where R = sqrt(mT), against the "
                   "worst of 7 adversaries; m = 3, T = 40,000",
       .bound = {.most = 3 * std::sqrt(3 * kDuelRounds)},
       .measure = worst_regret("swap:base=regret-matching", &Regrets<>::swap, 3, adversaries)},
      {.name = "mansour/reduction-shared-losses",
       .source = "Mansour, section 10.3.2",
       .statement = "As those learners share each round's losses, swap regret over exponential "
                    "weights is at most sqrt(mT ln m) + 1. The lecture has log N for ln m.",
       .quantity = "swap regret of swap:base=hedge against the worst of 7 adversaries; m = 3, "
                   "T = 40,000",
       .bound = {.most = std::sqrt(3 * kDuelRounds * std::log(3)) + 1},
       .measure = worst_regret("swap:base=hedge", &Regrets<>::swap, 3, adversaries)},
  };
}

}  // namespace hannan::claims
