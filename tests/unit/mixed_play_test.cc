// A round of mixed strategies, against the sum over profiles that defines it.

#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/math/random.h"
#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

/// Strategies in which about half of the actions have no chance.
Ragged<double> patchy_strategies(const Game& game) {
  Random random(Seed::from_number(1));
  Ragged<double> strategies(game.action_counts());
  for (std::size_t seat = 0; seat < game.seats(); ++seat) {
    for (double& share : strategies[seat]) {
      share = positive_part(random.uniform() - 0.5);
    }
    strategies[seat].back() += 0.1;
    normalize(strategies[seat]);
  }
  return strategies;
}

double chance_without(std::size_t skipped_seat, const Ragged<double>& strategies,
                      std::span<const Action> profile) {
  double chance = 1;
  for (std::size_t seat = 0; seat < profile.size(); ++seat) {
    chance *= seat == skipped_seat ? 1 : strategies[seat][profile[seat]];
  }
  return chance;
}

class MixedPlay : public ::testing::TestWithParam<std::string> {};

TEST_P(MixedPlay, PaysAndCountsEachProfileByItsChance) {
  using ::testing::DoubleNear;
  using ::testing::Pointwise;
  const auto game = std::dynamic_pointer_cast<const FiniteGame>(load_game(GetParam()));
  const Ragged<double> strategies = patchy_strategies(*game);
  const auto round = make_round(game, rules_for(1, 0, Feedback::kMixed));
  for (std::size_t seat = 0; seat < game->seats(); ++seat) {
    round->submit(seat, {.point = strategies[seat]});
  }
  round->close();

  Ragged<double> payoffs(game->action_counts());
  std::vector<double> joint;
  std::vector<Action> profile(game->seats());
  do {
    joint.push_back(chance_without(game->seats(), strategies, profile));
    for (std::size_t seat = 0; seat < game->seats(); ++seat) {
      payoffs[seat][profile[seat]] +=
          chance_without(seat, strategies, profile) * game->table(seat)->at(profile);
    }
  } while (next_profile(game->action_counts(), profile));

  EXPECT_THAT(round->last().gradients.flat(), Pointwise(DoubleNear(1e-12), payoffs.flat()));
  EXPECT_THAT(round->summary().weighted.joint, Pointwise(DoubleNear(1e-12), joint));
}

INSTANTIATE_TEST_SUITE_P(Shapes, MixedPlay,
                         ::testing::Values("random:players=1,actions=5", "random:actions=3x2",
                                           "random:actions=150x41", "random:actions=7x2x5x6",
                                           "random:actions=2x200x1x3",
                                           "random:players=5,actions=5"));

}  // namespace
}  // namespace hannan::testing
