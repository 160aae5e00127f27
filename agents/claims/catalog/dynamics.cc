// The uncoupled dynamics of Mansour's sections 10.5 and 10.6.

#include <algorithm>
#include <cmath>

#include "hannan/analysis/accounts.h"
#include "hannan/claims/catalog/entries.h"
#include "hannan/game/catalog.h"
#include "hannan/text/error.h"

namespace hannan::claims {
namespace {

/// Far beyond every mean time here, so that only a broken agent gets to it.
constexpr std::uint64_t kPatience = 1'000'000;

double mean_time(const Trial& trial, const std::shared_ptr<const Game>& game,
                 const std::string& spec, Feedback feedback, double epsilon, std::uint64_t runs) {
  std::uint64_t total = 0;
  for (std::uint64_t run = 0; run < runs; ++run) {
    Rules rules = trial.rules(kPatience, feedback, run);
    rules.until = {.equilibrium = Equilibrium::kNash, .epsilon = epsilon};
    const Summary summary = trial.play(game, {spec}, rules);
    if (!summary.reached) {
      throw Failure("{} had not settled after {} rounds", spec, kPatience);
    }
    total += summary.rounds;
  }
  return static_cast<double>(total) / static_cast<double>(runs);
}

/// The share of runs that repeat an equilibrium and then never move again.
double share_absorbed(const Trial& trial) {
  constexpr int kRuns = 200;
  const auto game = load_game("coordination:actions=3");
  double absorbed = 0;
  for (int run = 0; run < kRuns; ++run) {
    std::vector<Action> previous;
    bool settled = false;
    bool left = false;
    trial.play(game, {"pure-nash"}, trial.rules(1000, Feedback::kActions, run),
               [&](const Outcome<double>& last) {
                 const bool repeats = last.moves.actions == previous;
                 left = left || (settled && !repeats);
                 settled = settled || (repeats && nash_gap(last) == 0);
                 previous = last.moves.actions;
               });
    absorbed += indicator<double>(settled && !left);
  }
  return absorbed / kRuns;
}

/// No target is set, so it is the agents alone who decide where to stop.
double largest_gap_at_rest(const Trial& trial) {
  std::optional<double> largest;
  for (int run = 0; run < 300; ++run) {
    std::vector<double> previous;
    trial.play(pennies(2), {"epsilon-nash:epsilon=0.2"}, trial.rules(1000, Feedback::kMixed, run),
               [&](const Outcome<double>& last) {
                 const std::span<const double> profile = last.moves.points.flat();
                 if (std::ranges::equal(profile, previous)) {
                   largest = larger(largest.value_or(0), nash_gap(last));
                 }
                 previous.assign(profile.begin(), profile.end());
               });
  }
  if (!largest) {
    throw Failure("epsilon-nash never came to rest");
  }
  return *largest;
}

/// Plays one round in which every seat draws its mixed strategy uniformly.
void play_at_random(Round<double>& round, Random<>& random) {
  for (std::size_t seat = 0; seat < round.game().seats(); ++seat) {
    round.submit(seat, {.point = random.simplex_point(round.game().action_counts()[seat])});
  }
  round.close();
}

double distance(std::span<const double> a, std::span<const double> b) {
  return sum_of<double>(a.size(), [&](std::size_t i) { return std::abs(a[i] - b[i]); });
}

/// How far apart two random mixed profiles are, in three senses.
struct Distances {
  double payoff = 0;
  double joint = 0;
  double strategies = 0;
};

Distances draw_distances(const std::shared_ptr<const Game>& game, Random<>& random) {
  const auto one = make_round(game, {.feedback = Feedback::kMixed});
  const auto other = make_round(game, {.feedback = Feedback::kMixed});
  play_at_random(*one, random);
  play_at_random(*other, random);
  return {
      .payoff = std::abs(one->last().payoffs[0] - other->last().payoffs[0]),
      .joint = distance(one->summary().uniform.joint, other->summary().uniform.joint),
      .strategies = distance(one->last().moves.points.flat(), other->last().moves.points.flat())};
}

auto largest_ratio(double Distances::* above, double Distances::* below) {
  return [=](const Trial& trial) {
    const auto game = pennies(2);
    Random random(trial.seed);
    double largest = 0;
    for (int pair = 0; pair < 10'000; ++pair) {
      const Distances distances = draw_distances(game, random);
      largest = larger(largest, distances.*above / distances.*below);
    }
    return largest;
  };
}

double share_near_nash(const Trial& trial) {
  constexpr std::uint64_t kDraws = 1'500'000;
  const auto round = make_round(pennies(3), {.rounds = kDraws, .feedback = Feedback::kMixed});
  Random random(trial.seed);
  double near = 0;
  while (!round->finished()) {
    play_at_random(*round, random);
    near += indicator<double>(nash_gap(round->last()) <= 0.02);
  }
  return near / kDraws;
}

}  // namespace

std::shared_ptr<const TableGame> pennies(std::size_t actions) {
  std::vector<double> matcher(actions * actions, 0);
  std::vector<double> evader(actions * actions, 1);
  for (Action action = 0; action < actions; ++action) {
    std::swap(matcher[action * (actions + 1)], evader[action * (actions + 1)]);
  }
  return table_game({actions, actions}, {matcher, evader});
}

std::shared_ptr<const TableGame> dominant_action_game(const std::vector<std::size_t>& shape) {
  std::vector<std::vector<double>> payoffs(shape.size());
  std::vector<Action> profile(shape.size());
  do {
    for (std::size_t seat = 0; seat < shape.size(); ++seat) {
      payoffs[seat].push_back(indicator<double>(profile[seat] == 0));
    }
  } while (next_profile(shape, profile));
  return table_game(shape, payoffs);
}

double mean_time_to_pure_nash(const Trial& trial, const std::shared_ptr<const Game>& game,
                              std::uint64_t runs) {
  return mean_time(trial, game, "pure-nash", Feedback::kActions, 0, runs);
}

double mean_time_to_epsilon_nash(const Trial& trial, double epsilon, std::uint64_t runs) {
  return mean_time(trial, pennies(2), fmt::format("epsilon-nash:epsilon={}", epsilon),
                   Feedback::kMixed, epsilon, runs);
}

// These times have a standard deviation below their mean, so over n runs a margin of
// 5 mean / sqrt(n) is at least five standard errors.

std::vector<Claim> pure_dynamic() {
  return {
      {.name = "mansour/pure-dynamic-absorbs",
       .source = "Mansour, Claim 10.2",
       .statement = "Once the pure dynamic repeats a pure equilibrium, it never leaves it.",
       .quantity = "share of 200 runs of pure-nash that repeat one and then stay; 3x3 "
                   "coordination, T = 1,000",
       .bound = Bound::around(1, 0),
       .measure = share_absorbed},
      {.name = "mansour/pure-dynamic-time",
       .source = "Mansour, Theorem 10.3",
       .statement = "With |A| profiles and a pure equilibrium among them, it gets there in "
                    "O(|A|^2) rounds on average: at most |A|^2 + 3|A| + 1.",
       .quantity = "mean rounds over 2,000 runs, for three players with three actions, one of "
                   "them dominant; |A| = 27",
       .bound = {.most = 27 * 27 + 3 * 27 + 1},
       .measure =
           [](const Trial& trial) {
             return mean_time_to_pure_nash(trial, dominant_action_game({3, 3, 3}), 2000);
           }},
      {.name = "mansour/pure-dynamic-exact-time",
       .source = "Mansour, Theorem 10.3",
       .statement = "In the prisoner's dilemma its Markov chain gives a mean of 120/7 rounds.",
       .quantity = "mean rounds over 10,000 runs",
       .bound = Bound::around(120.0 / 7, 0.05 * 120 / 7),
       .measure =
           [](const Trial& trial) {
             return mean_time_to_pure_nash(trial, load_game("prisoners-dilemma"), 10'000);
           }},
  };
}

std::vector<Claim> mixed_dynamic() {
  return {
      {.name = "mansour/epsilon-dynamic-rests",
       .source = "Mansour, section 10.6.2",
       .statement = "The mixed dynamic comes to rest only at an epsilon-Nash equilibrium.",
       .quantity = "largest Nash gap at rest over 300 runs of epsilon-nash; matching pennies with "
                   "payoffs 0 and 1, epsilon = 0.2",
       .bound = {.most = 0.2},
       .measure = largest_gap_at_rest},
      {.name = "mansour/epsilon-dynamic-time",
       .source = "Mansour, section 10.6.3",
       .statement = "It converges: in that game after about 1 / (2 epsilon^4) rounds, and after "
                    "334 in an independent simulation at this epsilon.",
       .quantity = "mean rounds over 3,000 runs",
       .bound = Bound::around(334, 40),
       .measure = [](const Trial& trial) { return mean_time_to_epsilon_nash(trial, 0.2, 3000); }},
      {.name = "mansour/close-distributions",
       .source = "Mansour, Claim 10.4",
       .statement = "A payoff from 0 to 1 differs between two distributions by at most their L1 "
                    "distance.",
       .quantity = "largest ratio of the two, over 10,000 random pairs of profiles in that game",
       .bound = {.most = 1},
       .measure = largest_ratio(&Distances::payoff, &Distances::joint)},
      {.name = "mansour/close-products",
       .source = "Mansour, Claim 10.5",
       .statement = "The L1 distance of two product distributions is at most the sum of their "
                    "factors' distances. The lecture says that they are equal.",
       .quantity = "largest ratio of the two, over the same pairs",
       .bound = {.most = 1},
       .measure = largest_ratio(&Distances::joint, &Distances::strategies)},
      {.name = "mansour/epsilon-nash-measure",
       .source = "Mansour, Claim 10.6",
       .statement = "Epsilon-Nash profiles have measure at least (epsilon / n)^d, where d counts "
                    "each player's actions but one. The lecture's (epsilon / n)^n, the upper end "
                    "here, is too large beyond two actions.",
       .quantity = "their share of 1,500,000 random profiles; three-sided matching pennies, "
                   "epsilon = 0.02",
       .bound = {.least = 1e-8, .most = 1e-4},
       .measure = share_near_nash},
  };
}

}  // namespace hannan::claims
