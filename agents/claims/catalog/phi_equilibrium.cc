// Concave games, Phi-regret and Phi-equilibrium: Hazan and Kale's sections 2.1, 2.2 and 3.

#include <algorithm>
#include <array>
#include <cmath>

#include "hannan/claims/catalog/entries.h"
#include "hannan/game/catalog.h"

namespace hannan::claims {
namespace {

Rules with_deviations(Rules rules, const Game& game, const std::string& spec) {
  rules.deviations = load_seat_deviations(game, {&spec, 1});
  return rules;
}

/// With demand 100 and costs 10, 20 and 30, the equilibrium price is (100 + 60) / 4, and each firm
/// makes the price less its cost.
double distance_from_cournot_equilibrium(const Trial& trial) {
  constexpr std::array kQuantities = {30.0, 20.0, 10.0};
  const auto game = load_game("cournot:cost=10:20:30");
  double largest = 0;
  for (const char* spec : {"gradient", "phi:inner=newton", "phi:inner=rm+"}) {
    double last = 0;
    trial.play(game, {spec}, trial.rules(10'000, Feedback::kMixed), [&](const auto& outcome) {
      last = distance(outcome.moves.points.flat(), kQuantities);
    });
    largest = larger(largest, last);
  }
  return largest;
}

/// Definition 1, worked out from the quantities alone. A nudge is 10 units up or down.
double phi_epsilon_less_regret(const Trial& trial) {
  constexpr std::uint64_t kRounds = 1000;
  const auto profit = [](double own, double rival) { return own * (100 - own - rival - 10); };
  std::array<double, 2> gains{};
  const auto add_gains = [&](const Outcome<double>& outcome) {
    const double own = outcome.moves.points[0][0];
    const double rival = outcome.moves.points[1][0];
    gains[0] += (profit(smaller(own + 10, 100.0), rival) - profit(own, rival)) / kRounds;
    gains[1] += (profit(larger(own - 10, 0.0), rival) - profit(own, rival)) / kRounds;
  };
  const auto game = load_game("cournot");
  const Rules rules = with_deviations(trial.rules(kRounds, Feedback::kMixed), *game, "nudge");
  const Summary played = trial.play(game, {"random", "gradient"}, rules, add_gains);
  return std::abs(played.phi[0].regret / kRounds - maximum<double>(gains));
}

double phi_regret_less_classic(const Trial& trial) {
  const auto game = load_game("random:actions=4x3");
  const auto play_against = [&](const std::string& deviations) {
    const Rules rules = with_deviations(trial.rules(1000, Feedback::kMixed), *game, deviations);
    return trial.play(game, {"hedge"}, rules);
  };
  const Summary constant = play_against("constant");
  const Summary pairs = play_against("pairs+identity");
  return larger(std::abs(constant.phi[0].regret - constant.uniform.seats[0].regrets.external),
                std::abs(pairs.phi[0].regret - pairs.uniform.seats[0].regrets.internal));
}

/// Against a rival's 30, making nothing earns 0, making 100 loses 4,000, and making 30 earns 900.
double gain_of_the_hull_alone(const Trial& trial) {
  const auto game = load_game("cournot");
  const Rules rules = with_deviations(trial.rules(1, Feedback::kMixed), *game, "constant");
  const auto round = make_round(game, rules);
  round->submit(0, {.point = std::array{0.0}});
  round->submit(1, {.point = std::array{30.0}});
  round->close();
  const PhiRegret measured = round->summary().phi[0];
  return measured.hull_regret - measured.regret;
}

}  // namespace

std::vector<Claim> phi_equilibrium() {
  constexpr std::uint64_t kRounds = 200'000;
  return {
      {.name = "hazan-kale/concave-games",
       .source = "Hazan and Kale, section 2.1",
       .statement = "No-regret players can play any game of concave payoffs on convex sets. In "
                    "Cournot's they reach its one equilibrium.",
       .quantity = "largest distance of 3 kinds of learner from the quantities (30, 20, 10) that "
                   "firms with costs 10, 20 and 30 make at equilibrium; round 10,000",
       .bound = {.most = 1e-6},
       .measure = distance_from_cournot_equilibrium},
      {.name = "hazan-kale/phi-regret",
       .source = "Hazan and Kale, Definition 2",
       .statement = "Regret against the constant maps is external regret, and against the pair "
                    "maps it is internal regret.",
       .quantity = "largest difference between the two accounts, in a random 4x3 game; T = 1,000",
       .bound = {.most = 1e-9},
       .measure = phi_regret_less_classic},
      {.name = "hazan-kale/pair-maps",
       .source = "Hazan and Kale, Example 1",
       .statement = "Play within epsilon of a pair-map equilibrium is within m epsilon of a "
                    "correlated one.",
       .quantity =
           "correlated gap of internal in an asymmetric Shapley game; mixed self-play, T = 200,000",
       .bound = {.most = 3 * (std::sqrt(kRounds * std::log(6)) + 1) / kRounds},
       .measure =
           [](const Trial& trial) {
             const Rules rules = trial.rules(kRounds, Feedback::kMixed);
             return trial.play(asymmetric_shapley(), {"internal"}, rules).uniform.ce_gap;
           }},
      {.name = "hazan-kale/hull",
       .source = "Hazan and Kale, section 2.3",
       .statement = "Mixtures of deviations are deviations too. With concave payoffs a mixture can "
                    "gain where none of its maps does.",
       .quantity = "hull regret less regret against \"make 0\" and \"make 100\", of a Cournot firm "
                   "that makes 0 while its rival makes 30",
       .bound = Bound::around(900, 0.01),
       .measure = gain_of_the_hull_alone},
      {.name = "hazan-kale/empirical-equilibrium",
       .source = "Hazan and Kale, Definition 1 and Theorem 2",
       .statement = "If Phi-regret is epsilon T, the empirical distribution of the play is an "
                    "epsilon-approximate Phi-equilibrium.",
       .quantity = "difference between the referee's Phi-regret / T and the epsilon of the "
                   "definition, for non-linear maps in Cournot's game; T = 1,000",
       .bound = {.most = 1e-9},
       .measure = phi_epsilon_less_regret},
  };
}

}  // namespace hannan::claims
