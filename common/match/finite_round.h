#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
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

/// A sum this near to 1 is not worth dividing by.
inline constexpr double kRoundingError = 1e-14;

/// Rounds of a finite game, under pure or mixed play.
template <class Real>
class FiniteRound final : public Round<Real> {
 public:
  FiniteRound(const std::shared_ptr<const FiniteGame>& game, const Rules& rules,
              std::span<const Seed> seeds)
      : Round<Real>(game, rules, seeds),
        finite_(*game),
        payoffs_(*game),
        accounts_(*game, watched_average(rules)) {}

  void submit(std::size_t seat, const BasicMove<Real>& move) override {
    Moves<Real>& moves = this->open_moves();
    if (!move.point.empty()) {
      if (moves.pure()) {
        refuse("this match takes an action, not a mixed strategy");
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

  void close() override {
    this->close_by([this](Outcome<Real>& outcome) { score(outcome); });
  }

  Real gap(Equilibrium equilibrium, Average average) const override {
    return accounts_.gap(average, equilibrium == Equilibrium::kCorrelated
                                      ? &Regrets<Real>::swap
                                      : &Regrets<Real>::external);
  }

 private:
  static std::optional<Average> watched_average(const Rules& rules) {
    if (rules.until && rules.until->equilibrium != Equilibrium::kNash) {
      return rules.until->average;
    }
    return std::nullopt;
  }

  void add_own_utility(Seat& seat) const override {
    const auto table = finite_.table(seat.index);
    if (table && table->profiles() <= kMaxSharedProfiles && seat.feedback != Feedback::kPayoff) {
      seat.table = table;
    }
  }

  static void admit_strategy(std::span<const Real> given, std::span<Real> strategy) {
    if (given.size() != strategy.size()) {
      refuse_length(strategy.size(), given.size());
    }
    unrolled(given.size(), [=](std::size_t size) {
      const auto probability = [=](std::size_t i) { return positive_part(given[i]); };
      for_each_below(size, [=](std::size_t i) { strategy[i] = probability(i); });

      // The two sums agree only if nothing is much below zero, and a NaN fails the first.
      const Real total = sum_of<Real>(size, probability);
      if (!all(near_one(sum(given.first(size)), kStrategyTolerance) &&
               near_one(total, kStrategyTolerance))) {
        refuse("a strategy's probabilities must be numbers from 0 to 1 that sum to 1");
      }
      if (const Mask<Real> whole = near_one(total, kRoundingError); !all(whole)) {
        const Real scale = whole ? broadcast<Real>(1.0) : 1.0 / total;
        for_each_below(size, [=](std::size_t i) { strategy[i] *= scale; });
      }
    });
  }

  static Mask<Real> near_one(Real total, double tolerance) {
    return total >= 1 - tolerance && total <= 1 + tolerance;
  }

  [[noreturn, gnu::noinline]] static void refuse(const char* reason) { throw InvalidMove(reason); }

  [[noreturn, gnu::noinline]] static void refuse_length(std::size_t wanted, std::size_t given) {
    throw InvalidMove("a strategy needs " + std::to_string(wanted) + " probabilities, not " +
                      std::to_string(given));
  }

  [[noreturn, gnu::noinline]] void refuse_action(std::size_t seat, Action action) const {
    // Shown with a sign, since an agent that returns -1 should read that back.
    const std::string typed = std::to_string(static_cast<std::int64_t>(action));
    throw InvalidMove(describe_invalid_action(finite_.players()[seat], typed));
  }

  void score(Outcome<Real>& outcome) {
    const Moves<Real>& moves = outcome.moves;
    payoffs_.evaluate(moves, outcome.gradients);
    for (std::size_t seat = 0; seat < outcome.payoffs.size(); ++seat) {
      const std::span<const Real> own = outcome.gradients[seat];
      const auto expected = [&](std::size_t size) {
        return dot(own.first(size), moves.points[seat]);
      };
      outcome.payoffs[seat] =
          moves.pure() ? pick(own, moves.actions[seat]) : unrolled(own.size(), expected);
    }
    accounts_.record(outcome);
  }

  Real last_nash_gap() const override { return nash_gap(this->last()); }

  PerLane<Real, AverageSummary> summarize(Average average) const override {
    return accounts_.summaries(average);
  }

  const FiniteGame& finite_;
  LanePayoffs<Real> payoffs_;
  Accounts<Real> accounts_;
};

}  // namespace hannan
