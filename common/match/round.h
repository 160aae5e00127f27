#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "hannan/analysis/outcome.h"
#include "hannan/analysis/summary.h"
#include "hannan/game/game.h"
#include "hannan/match/agent.h"
#include "hannan/match/imperfections.h"
#include "hannan/match/rules.h"
#include "hannan/match/seat.h"
#include "hannan/match/stopping.h"

namespace hannan {

/// A move that the rules do not allow. The message says what they do allow.
class InvalidMove : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The rules of play, one round after another: moves go in, and views, accounts and the decision to
/// stop come out. It knows no time. The gRPC host, the in-process driver and the tests all play
/// through this class; a subclass supplies what depends on the kind of game.
///
/// Moves are held apart until `close`, so nothing of an open round shows in any view.
template <class Real>
class Round {
 public:
  Round(const Round&) = delete;
  Round& operator=(const Round&) = delete;
  virtual ~Round() = default;

  const Game& game() const { return *game_; }
  const Rules& rules() const { return rules_; }

  /// The round that closed last.
  const Outcome<Real>& last() const { return last_; }

  bool finished() const { return last_.round >= rules_.rounds || all(reached_); }

  /// The lanes that have met the target. Such a lane plays on with the others, so a caller that
  /// wants its result takes the summary in the round in which this first holds.
  Mask<Real> reached() const { return reached_; }

  /// What the agent in a seat is told before play.
  Seat seat(std::size_t index) const {
    Seat seat;
    seat.index = index;
    seat.players = game_->shared_players();
    seat.feedback = rules_.feedback;
    seat.rounds = rules_.rounds;
    seat.range = game_->range(index);
    seat.seed = seat_seeds(index).front();
    add_own_utility(seat);
    if (noise_) {
      allow_for_noise(seat, rules_.payoff_noise);
    }
    return seat;
  }

  /// The seed of a seat's own random stream, in each lane.
  std::vector<Seed> seat_seeds(std::size_t index) const {
    return derive_each(seeds_, "seat", index);
  }

  /// Sets a seat's move for the open round. Throws InvalidMove.
  virtual void submit(std::size_t seat, const BasicMove<Real>& move) = 0;

  /// Ends the open round. Every seat must have submitted a move.
  virtual void close() = 0;

  /// What a seat sees of the last round. This is the only way out for what happened in it.
  BasicView<Real> view(std::size_t seat) const {
    const Outcome<Real>& seen = noise_ && last_.round > 0 ? noise_->seen() : last_;
    BasicView<Real> view;
    view.round = last_.round;
    view.payoff = seen.payoffs[seat];
    if (rules_.feedback == Feedback::kMixed) {
      view.points = &last_.moves.points;
    } else {
      view.action = last_.moves.actions[seat];
    }
    if (rules_.feedback == Feedback::kActions) {
      view.actions = last_.moves.actions;
    }
    if (rules_.feedback != Feedback::kPayoff) {
      view.gradient = seen.gradients[seat];
    }
    return view;
  }

  PerLane<Real, Summary> summaries() const {
    PerLane<Real, AverageSummary> uniform = summarize(Average::kUniform);
    PerLane<Real, AverageSummary> weighted = summarize(Average::kWeighted);
    const Real nash_gap = last_nash_gap();
    PerLane<Real, Summary> lanes;
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
      lanes[lane] = {.rounds = last_.round,
                     .reached = lane_of(reached_, lane) != 0,
                     .nash_gap = lane_of(nash_gap, lane),
                     .uniform = std::move(uniform[lane]),
                     .weighted = std::move(weighted[lane]),
                     .phi = phi_ ? phi_->regrets() : std::vector<PhiRegret>()};
    }
    return lanes;
  }

  Summary summary() const
    requires(kLanes<Real> == 1)
  {
    return std::move(summaries().front());
  }

  /// The distance of an average of the play from (coarse) correlated equilibrium.
  virtual Real gap(Equilibrium equilibrium, Average average) const = 0;

 protected:
  /// `seeds` has each lane's seed.
  Round(std::shared_ptr<const Game> game, const Rules& rules, std::span<const Seed> seeds)
      : game_(std::move(game)), rules_(rules), seeds_(seeds.begin(), seeds.end()) {
    if (rules.feedback == Feedback::kMixed) {
      open_.points = Ragged<Real>(game_->action_counts());
    } else {
      open_.actions.resize(game_->seats());
    }
    last_.moves = open_;
    last_.payoffs.resize(game_->seats());
    last_.gradients = Ragged<Real>(game_->action_counts());
    if (!rules.deviations.empty()) {
      phi_.emplace(*game_, rules.deviations, rules.rounds);
    }
    if (rules.tremble > 0) {
      tremble_.emplace(rules.tremble, seeds);
    }
    if (rules.payoff_noise > 0) {
      noise_.emplace(rules.payoff_noise, seeds);
    }
  }

  /// Where `submit` keeps the moves that it has checked.
  Moves<Real>& open_moves() { return open_; }

  /// All of `close` but `score(outcome)`, which fills in the payoffs and gradients of the round's
  /// moves and enters it in the accounts.
  template <class Score>
  void close_by(Score score) {
    if (tremble_) {
      tremble_->shake(game_->action_counts(), open_.actions);
    }
    open_.trade(last_.moves);
    ++last_.round;
    score(last_);
    if (noise_) {
      noise_->blur(last_);
    }
    if constexpr (kLanes<Real> == 1) {
      if (phi_) {
        phi_->record(last_);
      }
    }
    if (rules_.until) {
      reached_ = reached_ || meets(*rules_.until);
    }
  }

 private:
  virtual void add_own_utility(Seat& seat) const = 0;
  virtual Real last_nash_gap() const = 0;
  virtual PerLane<Real, AverageSummary> summarize(Average average) const = 0;

  /// The most by which one round can change a seat's regret.
  virtual double largest_gain(std::size_t seat) const { return game_->range(seat).width(); }

  /// The most by which a coordinate of a seat's point may move and still count as repeated.
  virtual double repeat_tolerance(std::size_t /*seat*/) const { return 0; }

  /// Widens a seat's bounds by the noise, and takes away the table, which would undo it.
  static void allow_for_noise(Seat& seat, double width) {
    seat.range = {seat.range.low - width, seat.range.high + width};
    seat.table = nullptr;
    if (seat.concave) {
      seat.concave->gradient_bound += width * std::sqrt(static_cast<double>(seat.actions()));
    }
  }

  [[gnu::noinline]] Mask<Real> meets(const Target& target) {
    if (target.equilibrium == Equilibrium::kNash) {
      const Mask<Real> repeated = repeats();
      return any(repeated) ? repeated && last_nash_gap() <= target.epsilon : repeated;
    }
    if (!watch_) {
      const auto gain = [this](std::size_t seat) { return largest_gain(seat); };
      watch_.emplace(target, open_.pure(), maximum_of<double>(game_->seats(), gain));
    }
    return watch_->met(last_.round, [&] { return gap(target.equilibrium, target.average); });
  }

  /// Whether the last round's moves equal those before, which `close` has left in `open_`.
  Mask<Real> repeats() const {
    Mask<Real> same = broadcast<Word<Real>>(last_.round) > 1;
    for (std::size_t seat = 0; seat < open_.actions.size(); ++seat) {
      same = same && open_.actions[seat] == last_.moves.actions[seat];
    }
    for (std::size_t seat = 0; seat < open_.points.rows() && any(same); ++seat) {
      const double tolerance = repeat_tolerance(seat);
      for (std::size_t i = 0; i < open_.points[seat].size(); ++i) {
        const Real step = last_.moves.points[seat][i] - open_.points[seat][i];
        same = same && step <= tolerance && step >= -tolerance;
      }
    }
    return same;
  }

  std::shared_ptr<const Game> game_;
  Rules rules_;
  std::vector<Seed> seeds_;
  Moves<Real> open_;
  Outcome<Real> last_;
  std::optional<GapWatch<Real>> watch_;
  std::optional<PhiAccounts> phi_;
  std::optional<Tremble<Real>> tremble_;
  std::optional<PayoffNoise<Real>> noise_;
  Mask<Real> reached_{};
};

/// `actions` for a finite game, and `mixed` for one whose moves are points.
Feedback default_feedback(const Game& game);

/// A name for each seat, from as many or from one for all. Throws an InputError.
std::vector<std::string> one_for_each_seat(const Game& game, std::vector<std::string> agents);

/// The round for a game of any kind. Throws an InputError if the rules do not suit the game.
std::unique_ptr<Round<double>> make_round(const std::shared_ptr<const Game>& game,
                                          const Rules& rules);

}  // namespace hannan
