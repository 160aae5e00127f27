// What regret says about equilibrium: Mansour's sections 10.2 and 10.3, and the minimax theorem.

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "hannan/analysis/pure_nash.h"
#include "hannan/claims/catalog/entries.h"
#include "hannan/game/catalog.h"

namespace hannan::claims {
namespace {

using Profiles = std::vector<std::vector<Action>>;

constexpr double kRoundingError = 1e-12;
constexpr std::uint64_t kSelfPlayRounds = 200'000;

/// The referee's accounts of these profiles, played once each.
AverageSummary accounts_of(const std::shared_ptr<const Game>& game, const Profiles& profiles) {
  const auto round = make_round(game, {.rounds = profiles.size()});
  for (const std::vector<Action>& profile : profiles) {
    for (std::size_t seat = 0; seat < profile.size(); ++seat) {
      round->submit(seat, {.action = profile[seat]});
    }
    round->close();
  }
  return round->summary().uniform;
}

/// Payoffs are 0, 1 or 2, so that there are ties.
std::shared_ptr<const TableGame> small_random_game(const Seed& seed) {
  Random random(seed);
  std::vector payoffs(3, std::vector<double>(24));
  for (std::vector<double>& own : payoffs) {
    std::ranges::generate(own, [&] { return static_cast<double>(random.below(3)); });
  }
  return table_game({2, 3, 4}, payoffs);
}

double count_misjudged_profiles(const Trial& trial) {
  double misjudged = 0;
  for (std::uint64_t run = 0; run < 100; ++run) {
    const auto game = small_random_game(trial.seed.derive("game", run));
    const Profiles equilibria = pure_nash_equilibria(*game);
    std::vector<Action> profile(game->seats());
    do {
      const bool regrets =
          std::ranges::any_of(accounts_of(game, {profile}).seats,
                              [](const auto& seat) { return seat.regrets.internal > 0; });
      misjudged += indicator<double>(regrets == (std::ranges::count(equilibria, profile) > 0));
    } while (next_profile(game->action_counts(), profile));
  }
  return misjudged;
}

/// What `seat` gains under the distribution `joint` by playing `swap[a]` wherever it would play a.
double gain_from(const TableGame& game, std::span<const double> joint, std::size_t seat,
                 std::span<const Action> swap) {
  double gain = 0;
  std::vector<Action> profile(game.seats());
  for (const double probability : joint) {
    const std::span<const double> payoffs = game.table(seat)->against(profile);
    gain += probability * (payoffs[swap[profile[seat]]] - payoffs[profile[seat]]);
    next_profile(game.action_counts(), profile);
  }
  return gain;
}

/// The least epsilon for which `joint` is a correlated equilibrium, by trying every function.
double epsilon_by_definition(const TableGame& game, std::span<const double> joint) {
  double epsilon = 0;
  for (std::size_t seat = 0; seat < game.seats(); ++seat) {
    const std::size_t actions = game.action_counts()[seat];
    const std::vector<std::size_t> choices(actions, actions);
    std::vector<Action> swap(actions);
    do {
      epsilon = larger(epsilon, gain_from(game, joint, seat, swap));
    } while (next_profile(choices, swap));
  }
  return epsilon;
}

double epsilon_less_regret(const Trial& trial) {
  double largest = 0;
  for (std::uint64_t run = 0; run < 20; ++run) {
    const auto game = small_random_game(trial.seed.derive("game", run));
    const Rules rules = trial.rules(1000, Feedback::kActions, run);
    const AverageSummary played = trial.play(game, {"hedge", "swap", "random"}, rules).uniform;
    largest = larger(largest, std::abs(epsilon_by_definition(*game, played.joint) - played.ce_gap));
  }
  return largest;
}

AverageSummary self_play_in_shapley(const Trial& trial, const std::string& spec) {
  const Rules rules = trial.rules(kSelfPlayRounds, Feedback::kMixed);
  return trial.play(asymmetric_shapley(), {spec}, rules).uniform;
}

/// An agent that learns nothing has a large correlated gap too, but its coarse gap is as large.
double least_excess_of_correlated_gap(const Trial& trial) {
  double least = std::numeric_limits<double>::infinity();
  for (const char* spec :
       {"hedge", "optimistic-hedge", "regret-matching", "rm+", "predictive-rm+", "discounted-rm"}) {
    const AverageSummary played = self_play_in_shapley(trial, spec);
    least = smaller(least, played.ce_gap - played.cce_gap);
  }
  return least;
}

/// Row's payoffs are (3, -1; -2, 1). Row's (3/7, 4/7) and Column's (2/7, 5/7) each make the other
/// indifferent, so the value is 1/7.
double shortfall_from_the_value(const Trial& trial) {
  constexpr double kValue = 1.0 / 7;
  const auto game = table_game({2, 2}, {{3, -1, -2, 1}, {-3, 1, 2, -1}});
  const Summary played = trial.play(game, {"hedge"}, trial.rules(1'000'000, Feedback::kMixed));

  Ragged<double> averages(game->action_counts());
  for (std::size_t seat = 0; seat < 2; ++seat) {
    std::ranges::copy(played.uniform.seats[seat].average_strategy, averages[seat].begin());
  }
  Ragged<double> replies(game->action_counts());
  game->mixed_payoffs(averages, replies);
  return larger(maximum<double>(replies[0]) - kValue, maximum<double>(replies[1]) + kValue);
}

}  // namespace

std::shared_ptr<const TableGame> asymmetric_shapley() {
  return table_game({3, 3}, {{0, 1, 0, 0, 0, 0.8, 0.6, 0, 0}, {0, 0, 0.7, 1, 0, 0, 0, 0.9, 0}});
}

std::vector<Claim> correlated_equilibrium() {
  return {
      {.name = "mansour/pure-equilibrium",
       .source = "Mansour, section 10.2.1",
       .statement = "A profile is a pure equilibrium just when nobody has internal regret at it.",
       .quantity = "profiles at which the accounts and a direct search disagree, in 100 random "
                   "2x3x4 games",
       .bound = Bound::around(0, 0),
       .measure = count_misjudged_profiles},
      {.name = "mansour/correlated-equilibrium",
       .source = "Mansour, section 10.2.1",
       .statement = "At a correlated equilibrium no function of the own action gains anything.",
       .quantity = "correlated gap of chicken's distribution (1/2, 1/4, 1/4, 0), which no "
                   "independent play gives",
       .bound = Bound::around(0, 0),
       .measure =
           [](const Trial&) {
             return accounts_of(load_game("chicken"), {{0, 0}, {0, 0}, {0, 1}, {1, 0}}).ce_gap;
           }},
      {.name = "mansour/swap-regret",
       .source = "Mansour, section 10.3.1",
       .statement = "Swap regret sums each action's largest internal regret. The lecture weights "
                    "them by the action's probability a second time, which would give 1/3 here.",
       .quantity = "swap regret per round in rock-paper-scissors, over the three ties",
       .bound = Bound::around(1, kRoundingError),
       .measure =
           [](const Trial&) {
             return accounts_of(load_game("rock-paper-scissors"), {{0, 0}, {1, 1}, {2, 2}}).ce_gap;
           }},
      {.name = "mansour/empirical-equilibrium",
       .source = "Mansour, Claim 10.1",
       .statement = "If swap regret is epsilon T, the empirical distribution of the play is an "
                    "epsilon-correlated equilibrium.",
       .quantity = "largest difference between swap regret / T and the epsilon found by trying "
                   "every function, in 20 random 2x3x4 games",
       .bound = {.most = kRoundingError},
       .measure = epsilon_less_regret},
      {.name = "mansour/external-learners-cycle",
       .source = "Mansour, section 10.3.2",
       .statement = "Learners with no external regret need not reach a correlated equilibrium.",
       .quantity = "least excess of the correlated gap over the coarse one, among 6 such learners "
                   "in an asymmetric Shapley game; mixed self-play, T = 200,000",
       .bound = {.least = 0.02},
       .measure = least_excess_of_correlated_gap},
      {.name = "mansour/swap-learners-converge",
       .source = "Mansour, section 10.3.2",
       .statement = "Learners with no swap regret do reach one.",
       .quantity = "correlated gap of swap in the same game",
       .bound = {.most = 1e-3},
       .measure = [](const Trial& trial) { return self_play_in_shapley(trial, "swap").ce_gap; }},
  };
}

std::vector<Claim> minimax() {
  // Each player's payoffs span 5, and the shortfall is at most the two regrets per round.
  const double regret_per_round = 5 * (std::sqrt(1e6 * std::numbers::ln2) + 1) / 1e6;
  return {{.name = "hazan-kale/minimax",
           .source = "Hazan and Kale, introduction",
           .statement = "In a zero-sum game, the average strategies of no-regret players each "
                        "secure the minimax value, to within their summed regret per round.",
           .quantity = "most by which an average strategy of hedge falls short of the value 1/7 of "
                       "the game (3, -1; -2, 1); T = 1,000,000",
           .bound = {.most = 2 * regret_per_round},
           .measure = shortfall_from_the_value}};
}

}  // namespace hannan::claims
