// Fixed points and learners give each other: Hazan and Kale's Theorems 1 and 4.

#include <algorithm>
#include <cmath>

#include "hannan/analysis/nash_map.h"
#include "hannan/claims/catalog/entries.h"
#include "hannan/game/catalog.h"
#include "hannan/learn/phi_learner.h"
#include "hannan/math/deviations/catalog.h"
#include "hannan/math/deviations/families.h"
#include "hannan/policy/agent_minimizer.h"

namespace hannan::claims {
namespace {

constexpr std::uint64_t kHostileRounds = 10'000;

/// Lemma 6's bound for gradients of length 1. The last term allows each residual that the learner
/// accepts without a fresh start.
double phi_bound(const DeviationSet& deviations, double rounds) {
  const auto maps = static_cast<double>(deviations.size());
  return deviations.domain().diameter() *
         (std::sqrt(rounds * std::log(maps)) + 1 + 1e-3 * std::log(rounds));
}

AgentMinimizer phi_on(const Trial& trial, const DeviationSet& deviations, std::uint64_t run = 0) {
  return {trial.agent("phi:deviations=" + deviations.label()),
          {deviations.domain().factors()[0], 1},
          trial.seed.derive("learner", run)};
}

/// The way in which an adversary slopes each round's payoff.
enum class Slope : std::uint8_t {
  kAlongBestMap,  ///< Along the move of the map that has gained most, against a slow learner.
  kAgainstPoint,  ///< From the point played to the centre, against a hasty one.
};

double phi_regret_under(Slope slope, const Trial& trial, const DeviationSet& deviations) {
  AgentMinimizer learner = phi_on(trial, deviations);
  const std::vector<double> middle = center(deviations.domain().factors()[0]);
  std::vector<double> regrets(deviations.size());
  std::vector<double> gains(deviations.size());
  for (std::uint64_t round = 0; round < kHostileRounds; ++round) {
    std::vector<double> move = middle;
    if (slope == Slope::kAlongBestMap) {
      deviations.apply(std::ranges::max_element(regrets) - regrets.begin(), learner.point(), move);
    }
    add_scaled<double>(move, -1, learner.point());
    std::vector<double> gradient(move.size());
    add_scaled<double>(gradient, reciprocal_or_zero(norm(move)), move);
    deviations.set_gains(learner.point(), gradient, gains);
    add_scaled<double>(regrets, 1, gains);
    learner.observe(gradient);
  }
  return maximum<double>(regrets);
}

/// Regret against the worse of the adversaries, as a share of its bound.
double share_of_phi_bound(const Trial& trial, const std::string& spec, const ConvexSet& set) {
  const DeviationSet deviations = load_deviations(spec, set);
  return larger(phi_regret_under(Slope::kAlongBestMap, trial, deviations),
                phi_regret_under(Slope::kAgainstPoint, trial, deviations)) /
         phi_bound(deviations, kHostileRounds);
}

double largest_share_of_phi_bound(const Trial& trial) {
  return std::max({share_of_phi_bound(trial, "pairs", Simplex{4}),
                   share_of_phi_bound(trial, "nudge+power", Simplex{3}),
                   share_of_phi_bound(trial, "nudge", Box{{{0, 1}, {-2, 3}}}),
                   share_of_phi_bound(trial, "nudge+constant", Ball{{1, 2}, 3})});
}

double largest_affine_residual(const Trial& trial) {
  const std::vector<AffineMap> symmetries = {{"turn", {{0, -1}, {1, 0}}, {}},
                                             {"mirror", {{0, 1}, {1, 0}}, {}},
                                             {"shrink", {{0.5, 0}, {0, 0.5}}, {0.25, 0}}};
  Random random(trial.seed);
  double largest = 0;
  for (const DeviationSet& deviations :
       {pair_maps(Simplex{10}), affine_maps("square", Box{{{-1, 1}, {-1, 1}}}, symmetries),
        affine_maps("disc", Ball{{0, 0}, 1}, symmetries)}) {
    FixedPointSolver solver(deviations);
    for (int run = 0; run < 100; ++run) {
      const std::vector<double> weights = random.simplex_point(deviations.size());
      std::vector<double> point = random_point(deviations.domain().factors()[0], random);
      largest = larger(largest, solver.solve(weights, point, 0));
    }
  }
  return largest;
}

/// After T rounds without success, regret is over epsilon T, so that is within the learner's bound.
/// In this many dimensions, guessing does not succeed in time.
double largest_share_of_lemma_5(const Trial& trial) {
  constexpr double kEpsilon = 0.005;
  const DeviationSet deviations = pair_maps(Simplex{10});
  Random random(trial.seed);
  double largest = 0;
  for (std::uint64_t run = 0; run < 20 && largest <= 1; ++run) {
    AgentMinimizer learner = phi_on(trial, deviations, run);
    const std::vector<double> weights = random.simplex_point(deviations.size());
    const auto rounds = static_cast<double>(
        learn_fixed_point(learner, deviations, weights, kEpsilon, 500'000).rounds);
    largest = larger(largest, kEpsilon * (rounds - 1) / phi_bound(deviations, rounds));
  }
  return largest;
}

double largest_gap_at_nash_fixed_points(const Trial& trial) {
  Random random(trial.seed);
  double largest = 0;
  for (int run = 0; run < 20; ++run) {
    const auto game = std::dynamic_pointer_cast<const FiniteGame>(
        load_game("random:actions=3,seed=" + std::to_string(random.bits())));
    const DeviationSet map = nash_map(game);
    const std::vector<double> whole = {1};
    std::vector<double> first(map.domain().dimension());
    map.domain().fill_random(random, first);
    PhiLearner learner(first, map, minimizer_maker("hedge"), map.domain().diameter(), 1e-9);
    const LearnedFixedPoint found = learn_fixed_point(learner, map, whole, 1e-9, 1000);
    largest = larger(largest, nash_gap(*game, found.point));
  }
  return largest;
}

}  // namespace

std::vector<Claim> fixed_points() {
  return {
      {.name = "hazan-kale/exponentiated-gradient",
       .source = "Hazan and Kale, Theorem 1",
       .statement = "Exponentiated gradient has external regret O(sqrt(T ln n)) on the simplex.",
       .quantity = "regret as a share of sqrt 2 (sqrt(T ln n) + 1), when each round favours the "
                   "best vertex so far, or punishes the point played; n = 10, T = 10,000",
       .bound = {.most = 1},
       .measure =
           [](const Trial& trial) { return share_of_phi_bound(trial, "constant", Simplex{10}); }},
      {.name = "hazan-kale/affine-fixed-points",
       .source = "Hazan and Kale, Definition 4",
       .statement = "Fixed points of mixtures of affine maps can be found efficiently.",
       .quantity = "largest residual in 100 random mixtures on each of a simplex, a box and a ball",
       .bound = {.most = 1e-12},
       .measure = largest_affine_residual},
      {.name = "hazan-kale/learner-from-fixed-points",
       .source = "Hazan and Kale, Definition 3, Theorem 4 and Lemma 6",
       .statement = "Fixed points give a learner whose Phi-regret is about G D sqrt(T ln N) at "
                    "most, for any continuous deviations.",
       .quantity =
           "largest regret as a share of that, over 4 sets of linear and non-linear maps, "
           "when each round favours the best map so far, or punishes the point played; T = 10,000",
       .bound = {.most = 1},
       .measure = largest_share_of_phi_bound},
      {.name = "hazan-kale/fixed-points-from-learner",
       .source = "Hazan and Kale, Theorem 4 and Lemma 5",
       .statement = "A learner with no Phi-regret finds an epsilon-fixed point of any mixture "
                    "before epsilon T passes its regret bound.",
       .quantity = "largest epsilon T as a share of that bound, in 20 random mixtures of pair "
                   "maps; m = 10, epsilon = 0.005",
       .bound = {.most = 1},
       .measure = largest_share_of_lemma_5},
      {.name = "hazan-kale/nash-fixed-points",
       .source = "Hazan and Kale, introduction",
       .statement = "The fixed points of Nash's map are Nash equilibria, so a learner with no "
                    "regret against that map finds one.",
       .quantity = "largest Nash gap at the points found with residual 1e-9, in 20 random 3x3 "
                   "games; the learner is always phi, as no agent plays all seats at once",
       .bound = {.most = 1e-3},
       .measure = largest_gap_at_nash_fixed_points},
  };
}

}  // namespace hannan::claims
