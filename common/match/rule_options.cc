#include "hannan/match/rule_options.h"

#include <algorithm>

#include "hannan/game/concave_game.h"
#include "hannan/game/limits.h"
#include "hannan/match/round.h"

namespace hannan {
namespace {

constexpr std::uint64_t kDefaultRounds = 10'000;
constexpr std::uint64_t kDefaultCap = 1'000'000;

/// Measuring constant maps costs the square of a point's length each round.
constexpr std::size_t kMaxCoordinatesMeasuredUnasked = 32;

std::vector<std::string> deviation_specs(const Given& given, const Game& game) {
  if (!given.has("--deviations") && is_concave(game) &&
      std::ranges::max(game.action_counts()) <= kMaxCoordinatesMeasuredUnasked) {
    return {"constant"};
  }
  return given.all("--deviations");
}

}  // namespace

std::vector<Option> rule_options() {
  return {
      {"--rounds", "N", "The most rounds to play (default 10,000, or 1,000,000 with --until)"},
      {"--feedback", "KIND", "What agents play and see: actions (default), mixed or payoff"},
      {"--until", "KIND:EPS",
       "Stop within EPS of equilibrium: cce, ce, nash, weighted-cce or weighted-ce"},
      {"--deviations", "SET",
       "Measure regret against these maps, for each seat or all: constant (default in concave "
       "games), pairs, identity, nudge, power or FILE.json, joined with +",
       Occurs::kAnyNumber},
      {"--tremble", "P", "Replace each action by another with this chance (default 0)"},
      {"--payoff-noise", "W", "Add an error of up to W to each payoff that agents see (default 0)"},
  };
}

Rules read_rules(const Game& game, const Given& given) {
  Rules rules;
  rules.feedback =
      given.has("--feedback") ? parse_feedback(given.text("--feedback")) : default_feedback(game);
  if (given.has("--until")) {
    rules.until = parse_target(given.text("--until"));
  }
  rules.rounds = given.count("--rounds", rules.until ? kDefaultCap : kDefaultRounds, 1, kMaxRounds);
  rules.tremble = given.number("--tremble", 0, 0, 1);
  rules.payoff_noise = given.number("--payoff-noise", 0, 0, kMaxPayoff);
  rules.deviations = load_seat_deviations(game, deviation_specs(given, game));
  return rules;
}

}  // namespace hannan
