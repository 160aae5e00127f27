#include "hannan/policy/adversary.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hannan {
namespace {

void set_only(std::size_t action, std::span<double> utilities) {
  std::ranges::fill(utilities, 0.0);
  utilities[action] = 1;
}

void flip_coins(const Position& position, std::span<double> utilities) {
  for (double& utility : utilities) {
    utility = static_cast<double>(position.random->below(2));
  }
}

void punish_the_favourite(const Position& position, std::span<double> utilities) {
  const auto favourite = std::ranges::max_element(position.strategy);
  std::ranges::fill(utilities, 1.0);
  utilities[favourite - position.strategy.begin()] = 0;
}

void pay_the_neglected(const Position& position, std::span<double> utilities) {
  set_only(std::ranges::min_element(position.strategy) - position.strategy.begin(), utilities);
}

void change_the_leader(const Position& position, std::span<double> utilities) {
  set_only(3 * position.round <= position.rounds ? 0 : utilities.size() - 1, utilities);
}

/// Nothing pays until a shrinking step has grown small.
void wait_for_half_time(const Position& position, std::span<double> utilities) {
  std::ranges::fill(utilities, 0.0);
  utilities.front() = 2 * position.round > position.rounds ? 1 : 0;
}

/// Two actions overtake each other in every round.
void alternate(const Position& position, std::span<double> utilities) {
  set_only(position.round % 2 == 0 ? 0 : utilities.size() - 1, utilities);
  if (position.round == 1) {
    utilities.back() = 0.5;
  }
}

Seat lone_seat(std::size_t actions, const Rules& rules) {
  Seat seat;
  seat.players = std::make_shared<Players>(with_usable_names(unnamed_players({&actions, 1})));
  seat.feedback = rules.feedback;
  seat.rounds = rules.rounds;
  seat.range = {0, 1};
  seat.seed = rules.seed.derive("seat");
  return seat;
}

}  // namespace

const std::vector<Adversary>& standard_adversaries() {
  static const std::vector<Adversary> adversaries = {
      {"coin flips", flip_coins},
      {"punishing the favourite", punish_the_favourite},
      {"paying the neglected", pay_the_neglected},
      {"changing the leader", change_the_leader},
      {"waiting for half time", wait_for_half_time},
      {"alternating", alternate},
  };
  return adversaries;
}

Duel::Duel(const AgentFactory& make_agent, Adversary adversary, std::size_t actions,
           const Rules& rules)
    : adversary_(std::move(adversary)),
      rules_(rules),
      random_(rules.seed.derive("adversary")),
      agent_(make_agent(lone_seat(actions, rules))),
      account_(actions),
      strategy_(std::array{actions}),
      utilities_(actions) {}

Regrets<> Duel::play_until(std::uint64_t round) {
  while (round_ < round) {
    play_round();
  }
  return account_.regrets();
}

void Duel::play_round() {
  const bool mixed = rules_.feedback == Feedback::kMixed;
  const Position position = {++round_, rules_.rounds, strategy_[0], &random_};
  // An adversary may see a mixed strategy before it chooses, but never a draw from one.
  if (mixed) {
    take(agent_->act());
  }
  adversary_.choose(position, utilities_);
  if (!mixed) {
    take(agent_->act());
  }
  for (Action action = 0; action < utilities_.size(); ++action) {
    account_.record(action, strategy_[0][action], utilities_);
  }

  View view;
  view.round = round_;
  view.payoff = dot<double>(strategy_[0], utilities_);
  view.action = action_;
  view.points = mixed ? &strategy_ : nullptr;
  if (rules_.feedback == Feedback::kActions) {
    view.actions = {&action_, 1};
  }
  if (rules_.feedback != Feedback::kPayoff) {
    view.gradient = utilities_;
  }
  agent_->observe(view);
}

void Duel::take(const Move& move) {
  action_ = move.action;
  if (move.point.empty()) {
    set_only(action_, strategy_[0]);
  } else {
    std::ranges::copy(move.point, strategy_[0].begin());
  }
}

}  // namespace hannan
