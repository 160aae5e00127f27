#include "hannan/cli/outlook.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "hannan/analysis/nash_map.h"
#include "hannan/analysis/pure_nash.h"
#include "hannan/game/concave_game.h"
#include "hannan/game/limits.h"
#include "hannan/game/tabulate.h"
#include "hannan/math/random.h"
#include "hannan/policy/catalog.h"
#include "hannan/text/number.h"

// Counts of profiles and rounds can pass the range of a double, and are held as logarithms.

namespace hannan::cli {
namespace {

/// About as many payoffs as are looked at for one outlook: a fraction of a second's work.
constexpr double kWorkAllowed = 2e8;
constexpr double kMostDraws = 20'000;

std::size_t seats_playing(const Experiment& experiment, std::string_view name) {
  return std::ranges::count_if(experiment.agents, [&](const std::string& spec) {
    return lower_case(spec_name(spec)) == name;
  });
}

bool has_nash_target(const Experiment& experiment) {
  return experiment.rules.until && experiment.rules.until->equilibrium == Equilibrium::kNash;
}

double log_profiles(const Game& game) {
  return sum_of<double>(game.seats(),
                        [&](std::size_t seat) { return std::log(game.action_counts()[seat]); });
}

/// Two significant digits, or just the power of ten.
std::string roughly(double log_count) {
  const double digits = std::floor(log_count / std::numbers::ln10);
  if (digits >= 12) {
    return fmt::format("10^{}", digits);
  }
  const double unit = std::pow(10, std::max(0.0, digits - 1));
  return with_commas(std::llround(std::round(std::exp(log_count) / unit) * unit));
}

/// Says nothing if the last round is where the dynamic would rest, and it has had time to.
std::optional<std::string> if_unsettled(const Result& result, std::string_view name, double epsilon,
                                        double log_rounds, const std::string& forecast) {
  const bool could_rest = result.summary.nash_gap <= epsilon;
  if (could_rest && log_rounds <= std::log(result.summary.rounds)) {
    return std::nullopt;
  }
  return fmt::format("{} {} settled, and until it does its play is random. {}", name,
                     could_rest ? "may not have" : "has not", forecast);
}

/// For a dynamic that only some of the seats play.
std::optional<std::string> line_up_outlook(const Experiment& experiment, std::string_view name) {
  const std::size_t playing = seats_playing(experiment, name);
  if (playing == 0) {
    return std::nullopt;
  }
  return fmt::format(
      "{} is sure to settle only if every seat plays it, and here it has {} of {}. "
      "Until it settles its play is random.",
      name, playing, counted(experiment.game->seats(), "seat"));
}

std::optional<std::string> pure_outlook(const Result& result, const FiniteGame& game) {
  const auto actions = sum_of<double>(game.seats(), [&](std::size_t seat) {
    return static_cast<double>(game.action_counts()[seat]);
  });
  const bool searched = fits_table(game, static_cast<std::size_t>(kWorkAllowed / actions));
  const std::size_t found = searched ? count_pure_nash_equilibria(game) : 0;
  if (searched && found == 0) {
    return "This game has no pure Nash equilibrium, so play in actions can never settle at one, "
           "whatever its averages show. With --feedback mixed, agents can seek a mixed one.";
  }
  if (seats_playing(result.experiment, "pure-nash") < game.seats()) {
    return line_up_outlook(result.experiment, "pure-nash");
  }
  const double log_squared = 2 * log_profiles(game);
  if (!searched) {
    return if_unsettled(result, "pure-nash", 0, log_squared,
                        fmt::format("The game is too large to search for pure equilibria. With k "
                                    "of them, settling takes about {} / k rounds.",
                                    roughly(log_squared)));
  }
  const double log_rounds = log_squared - std::log(found);
  return if_unsettled(
      result, "pure-nash", 0, log_rounds,
      fmt::format("In this game settling takes about {} rounds on average.", roughly(log_rounds)));
}

/// The chance that a uniform mixed profile lies within L1 distance `radius` of a given one, away
/// from the edges. For a seat with d + 1 actions, such a ball fills C(2d, d) (radius / 2)^d of the
/// simplex, and the seats share the radius.
double log_chance_of_closeness(const Game& game, double radius) {
  double log_chance = 0;
  double dimensions = 0;
  for (const std::size_t actions : game.action_counts()) {
    const auto d = static_cast<double>(actions - 1);
    log_chance += std::lgamma(2 * d + 1) - std::lgamma(d + 1);
    dimensions += d;
  }
  return std::min(0.0,
                  log_chance + dimensions * std::log(radius / 2) - std::lgamma(dimensions + 1));
}

/// How many of `draws` uniform mixed profiles are epsilon-Nash equilibria.
std::uint64_t count_near_nash(const FiniteGame& game, double epsilon, std::uint64_t draws) {
  Random random(Seed::from_number(0));
  Ragged<double> strategies(game.action_counts());
  std::uint64_t near = 0;
  for (std::uint64_t draw = 0; draw < draws; ++draw) {
    for (std::size_t seat = 0; seat < game.seats(); ++seat) {
      random.fill_simplex(strategies[seat]);
    }
    near += indicator<std::uint64_t>(nash_gap(game, strategies.flat()) <= epsilon);
  }
  return near;
}

double epsilon_of(const std::string& spec) {
  return Arguments(find_entry("agent", agent_catalog(), spec).listing, spec)
      .number("epsilon", 0, kMaxPayoff);
}

/// The dynamic settles when it draws an epsilon-Nash profile close to the one before.
std::optional<std::string> mixed_outlook(const Result& result, const FiniteGame& game) {
  const Experiment& experiment = result.experiment;
  double epsilon = 0;
  double radius = HUGE_VAL;
  for (std::size_t seat = 0; seat < game.seats(); ++seat) {
    const double own = epsilon_of(experiment.agents[seat]);
    epsilon = std::max(epsilon, own);
    radius = std::fmin(radius, own / game.range(seat).width());
  }
  if (radius == 0) {
    return "With epsilon=0, epsilon-nash never settles: no draw equals the one before.";
  }
  if (has_nash_target(experiment) && result.summary.nash_gap <= epsilon &&
      result.summary.nash_gap > experiment.rules.until.value_or(Target{}).epsilon) {
    return fmt::format(
        "epsilon-nash is content with a Nash gap of {}, which is looser than the target. Give both "
        "the same epsilon.",
        rounded(epsilon));
  }

  const double work = static_cast<double>(game.seats()) * std::exp(log_profiles(game));
  const double draws = std::floor(std::clamp(kWorkAllowed / 10 / work, 1.0, kMostDraws));
  const std::uint64_t near = count_near_nash(game, epsilon, static_cast<std::uint64_t>(draws));
  const double log_rounds = std::log(draws) - std::log(std::max<std::uint64_t>(1, near)) -
                            log_chance_of_closeness(game, radius);
  return if_unsettled(result, "epsilon-nash", epsilon, log_rounds,
                      fmt::format("In this game settling takes {} {} rounds on average, and far "
                                  "fewer with a larger epsilon.",
                                  near == 0 ? "over" : "about", roughly(log_rounds)));
}

/// A concave game's target is judged by a bound from the gradients, which may be far above the gap.
std::string concave_outlook(const Summary& summary, const Target& target) {
  const auto judged_by = [](std::string_view gap, double bound) {
    return fmt::format("The target uses the upper bound on the {} gap, here {}, and no Phi-regret.",
                       gap, rounded(bound));
  };
  const AverageSummary& average = summary.of(target.average);
  if (target.equilibrium == Equilibrium::kCoarseCorrelated) {
    return judged_by("coarse correlated", average.cce_gap);
  }
  const std::string judged =
      target.equilibrium == Equilibrium::kNash
          ? judged_by("last round's Nash", summary.nash_gap) + " The points must also repeat."
          : judged_by("correlated", average.ce_gap);
  return fmt::format(
      "{} That bound compares a player with one who knew each round in advance, so it does not "
      "fall to 0 while returns or the others' points keep changing. Try --until cce:{}, whose "
      "bound falls for no-regret learners.",
      judged, target.epsilon);
}

}  // namespace

std::optional<std::string> outlook(const Result& result) {
  const Experiment& experiment = result.experiment;
  if (is_concave(*experiment.game) && experiment.rules.until && !result.summary.reached) {
    return concave_outlook(result.summary, *experiment.rules.until);
  }
  const auto* game = dynamic_cast<const FiniteGame*>(experiment.game.get());
  if (!game || (has_nash_target(experiment) && result.summary.reached)) {
    return std::nullopt;
  }
  if (experiment.rules.feedback == Feedback::kMixed) {
    const bool is_self_play = seats_playing(experiment, "epsilon-nash") == game->seats();
    return is_self_play ? mixed_outlook(result, *game)
                        : line_up_outlook(experiment, "epsilon-nash");
  }
  const bool seeks_one = has_nash_target(experiment) || seats_playing(experiment, "pure-nash") > 0;
  return seeks_one ? pure_outlook(result, *game) : std::nullopt;
}

}  // namespace hannan::cli
