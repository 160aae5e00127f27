#include "hannan/cli/practice.h"

#include <utility>

#include "hannan/game/catalog.h"
#include "hannan/policy/catalog.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/wire/setup.h"

namespace hannan::cli {
namespace {

constexpr std::uint64_t kUsualPracticeRounds = 1'000;
constexpr std::uint64_t kMaxPracticeRounds = 100'000;
constexpr std::size_t kLongestName = 100;

template <class Entry>
std::string bare_name(std::string_view kind, const std::vector<Entry>& catalog,
                      const std::string& asked) {
  if (asked.find(':') != std::string::npos || asked.size() > kLongestName) {
    throw InputError("for practice, name the {} with no parameters, not {}", kind, quote(asked));
  }
  return find_entry(kind, catalog, asked).listing.name;
}

std::string usual_opponent(const Seat& seat) {
  if (seat.concave) {
    return "gradient";
  }
  return seat.feedback == Feedback::kPayoff ? "exp3" : "swap";
}

}  // namespace

PracticeGround::PracticeGround(House& house, std::shared_ptr<const Game> usual_game)
    : house_(house), games_{{"", std::move(usual_game)}} {}

MatchPlan PracticeGround::plan(Entrant& entrant, const v1::Practice& asked, double noise) {
  const std::shared_ptr<const Game> game = find_game(asked.game());
  const std::size_t own_seat =
      require_count("the seat", std::to_string(asked.player()), 0, game->seats() - 1);
  Rules rules;
  rules.rounds =
      asked.rounds() == 0
          ? kUsualPracticeRounds
          : require_count("practice rounds", std::to_string(asked.rounds()), 1, kMaxPracticeRounds);
  rules.feedback = requested_feedback(*game, asked.feedback());
  rules.seed = Seed::from_number(asked.seed());
  rules.tremble = rules.feedback == Feedback::kMixed ? 0 : noise;

  MatchPlan plan{.match = Match(make_round(game, rules)), .stakes = Stakes::kPractice};
  const std::string opponent = asked.opponent().empty()
                                   ? usual_opponent(plan.match.seat(own_seat))
                                   : bare_name("agent", agent_catalog(), asked.opponent());
  for (std::size_t seat = 0; seat < game->seats(); ++seat) {
    if (seat != own_seat) {
      house_.check(opponent, plan.match.seat(seat));
    }
  }
  plan.entrants.assign(game->seats(), &house_.entrant(opponent));
  plan.entrants[own_seat] = &entrant;
  return plan;
}

std::shared_ptr<const Game> PracticeGround::find_game(const std::string& name) {
  const std::string key = name.empty() ? "" : bare_name("game", game_catalog(), name);
  std::shared_ptr<const Game>& game = games_[key];
  if (!game) {
    game = load_game(key);
  }
  return game;
}

}  // namespace hannan::cli
