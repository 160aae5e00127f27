#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>

#include "hannan/analysis/accounts.h"
#include "hannan/game/finite_game.h"
#include "hannan/match/lane_payoffs.h"
#include "hannan/match/round.h"

namespace hannan {

/// A seat is given its own table if that has at most this many profiles (2 MiB).
inline constexpr std::size_t kMaxSharedProfiles = 262'144;

/// How far a mixed strategy's sum may be from 1: enough for single-precision arithmetic.
inline constexpr double kStrategyTolerance = 1e-6;

/// Rounds of a finite game, under pure or mixed play.
template <class Real>
class FiniteRound final : public Round<Real> {
 public:
  FiniteRound(const std::shared_ptr<const FiniteGame>& game, const Rules& rules,
              std::span<const Seed> seeds)
      : Round<Real>(game, rules, seeds),
        finite_(*game),
        payoffs_(*game),
        uniform_(*game, Average::kUniform, watches(rules, Average::kUniform)),
        weighted_(*game, Average::kWeighted, watches(rules, Average::kWeighted)) {}

  Real gap(Equilibrium equilibrium, Average average) const override {
    const Accounts<Real>& kept = accounts(average);
    return equilibrium == Equilibrium::kCorrelated ? kept.ce_gap() : kept.cce_gap();
  }

 private:
  static bool watches(const Rules& rules, Average average) {
    return rules.until && rules.until->equilibrium != Equilibrium::kNash &&
           rules.until->average == average;
  }

  const Accounts<Real>& accounts(Average average) const {
    return average == Average::kUniform ? uniform_ : weighted_;
  }

  void add_own_utility(Seat& seat) const override {
    const auto table = finite_.table(seat.index);
    if (table && table->profiles() <= kMaxSharedProfiles && seat.feedback != Feedback::kPayoff) {
      seat.table = table;
    }
  }

  void admit(std::size_t seat, const BasicMove<Real>& move, Moves<Real>& moves) const override {
    if (!move.point.empty()) {
      if (moves.pure()) {
        throw InvalidMove("this match takes an action, not a mixed strategy");
      }
      admit_strategy(move.point, moves.points[seat]);
      return;
    }
    if (any(move.action >= finite_.action_counts()[seat])) {
      refuse_action(seat, lane_of(move.action, 0));
    }
    if (moves.pure()) {
      moves.actions[seat] = move.action;
      return;
    }
    const std::span<Real> strategy = moves.points[seat];
    for (Action action = 0; action < strategy.size(); ++action) {
      strategy[action] = indicator<Real>(move.action == action);
    }
  }

  [[noreturn]] void refuse_action(std::size_t seat, Action action) const {
    // Shown with a sign, since an agent that returns -1 should read that back.
    const std::string typed = std::to_string(static_cast<std::int64_t>(action));
    throw InvalidMove(describe_invalid_action(finite_.players()[seat], typed));
  }

  static void admit_strategy(std::span<const Real> given, std::span<Real> strategy) {
    if (given.size() != strategy.size()) {
      throw InvalidMove("a strategy needs " + std::to_string(strategy.size()) +
                        " probabilities, not " + std::to_string(given.size()));
    }
    const auto probability = [&](std::size_t i) { return positive_part(given[i]); };
    const auto near_one = [](Real total) {
      return all(total >= 1 - kStrategyTolerance && total <= 1 + kStrategyTolerance);
    };
    // The two sums agree only if nothing is much below zero, and a NaN fails the first.
    const Real total = sum_of<Real>(given.size(), probability);
    if (!near_one(sum(given)) || !near_one(total)) {
      throw InvalidMove("a strategy's probabilities must be numbers from 0 to 1 that sum to 1");
    }
    const Real scale = 1.0 / total;
    for_each_below(given.size(), [=](std::size_t i) { strategy[i] = probability(i) * scale; });
  }

  void score(Outcome<Real>& outcome) override {
    const Moves<Real>& moves = outcome.moves;
    payoffs_.evaluate(moves, outcome.gradients);
    for (std::size_t seat = 0; seat < outcome.payoffs.size(); ++seat) {
      const std::span<const Real> own = outcome.gradients[seat];
      outcome.payoffs[seat] =
          moves.pure() ? pick(own, moves.actions[seat]) : dot(own, moves.points[seat]);
    }
    uniform_.record(outcome);
    weighted_.record(outcome);
  }

  Real last_nash_gap() const override { return nash_gap(this->last()); }

  AverageSummary summarize(Average average, std::size_t lane) const override {
    return accounts(average).summary(lane);
  }

  const FiniteGame& finite_;
  LanePayoffs<Real> payoffs_;
  Accounts<Real> uniform_;
  Accounts<Real> weighted_;
};

}  // namespace hannan
