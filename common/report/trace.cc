#include "hannan/report/trace.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include <nlohmann/json.hpp>

#include "hannan/analysis/checkpoints.h"
#include "hannan/analysis/correlated.h"
#include "hannan/game/concave_game.h"
#include "hannan/game/tabulate.h"
#include "hannan/report/seat_bound.h"
#include "hannan/text/error.h"

namespace hannan {
namespace {

using Tree = nlohmann::json;

constexpr unsigned kFramesPerDecade = 20;

/// A frame searches the whole history of a concave game for the best mixture of deviations.
constexpr unsigned kSearchingFramesPerDecade = 10;

constexpr std::size_t kMaxRegionProfiles = 64;

constexpr std::uint64_t kLeastRecentRounds = 20;

template <class Value>
Tree or_null(const std::optional<Value>& value) {
  return value ? Tree(*value) : Tree();
}

/// Five decimals are more than a picture shows.
Tree shares_json(std::vector<double> shares) {
  for (double& share : shares) {
    share = std::round(std::clamp(share, 0.0, 1.0) * 1e5) / 1e5;
  }
  return shares;
}

/// The last move or, where only actions are played, their frequencies since an earlier frame.
std::vector<double> recent_play(const PartedPlay& play, std::uint64_t round,
                                const PartedPlay& earlier, std::uint64_t since) {
  if (!play.last.empty()) {
    return play.last;
  }
  std::vector<double> recent = play.average;
  const double ratio = static_cast<double>(since) / static_cast<double>(round - since);
  for (std::size_t part = 0; part < recent.size(); ++part) {
    recent[part] += ratio * (play.average[part] - earlier.average[part]);
  }
  return recent;
}

/// The latest frame that leaves the last fifth of the rounds, and enough of them, as recent.
const Frame* frame_before_recent(std::span<const Frame> frames, std::uint64_t round) {
  const std::uint64_t recent = std::max(round / 5, kLeastRecentRounds);
  const auto after = std::ranges::partition_point(
      frames, [&](const Frame& frame) { return frame.round + recent <= round; });
  return after == frames.begin() ? nullptr : &*std::prev(after);
}

Tree region_json(const Game& game) {
  if (game.seats() != 2 || !fits_table(game, kMaxRegionProfiles)) {
    return nullptr;
  }
  // The table is gone before this returns, so it need not own the game.
  const auto table = tabulate(std::shared_ptr<const Game>(std::shared_ptr<const Game>(), &game));
  try {
    return {{"payoffs", {table->table(0)->row_major(), table->table(1)->row_major()}},
            {"ce", payoff_region(*table, Correlation::kCorrelated)},
            {"cce", payoff_region(*table, Correlation::kCoarse)}};
  } catch (const InputError&) {
    // The other pictures stand without this one, and `hannan solve` gives the reason.
    return nullptr;
  }
}

}  // namespace

/// All that stays the same during the match.
struct Trace::Setting {
  Setting(const Round<double>& round, const std::vector<Contestant>& contestants,
          const std::string& note)
      : layout(round.game()),
        frames_per_decade(is_concave(round.game()) && !round.rules().deviations.empty()
                              ? kSearchingFramesPerDecade
                              : kFramesPerDecade) {
    const Game& game = round.game();
    const Rules& rules = round.rules();
    for (std::size_t seat = 0; seat < game.seats(); ++seat) {
      bounds.push_back(seat_bound(round, seat, contestants[seat].guarantee));
    }
    heading = {{"game", game.title()},
               {"note", note},
               {"seats", game.seats()},
               {"concave", is_concave(game)},
               {"feedback", to_string(rules.feedback)},
               {"most_rounds", rules.rounds},
               {"until", rules.until ? Tree(to_string(*rules.until)) : Tree()},
               {"tremble", rules.tremble},
               {"payoff_noise", rules.payoff_noise},
               {"region", region_json(game)}};
    for (std::size_t seat = 0; seat < layout.seats.size(); ++seat) {
      heading["players"].push_back(player_json(game, seat, contestants[seat].name));
    }
  }

  Tree player_json(const Game& game, std::size_t seat, const std::string& agent) const {
    const std::optional<SeatBound>& bound = bounds[seat];
    return {{"name", game.players()[seat].name},
            {"agent", agent},
            {"actions", game.action_counts()[seat]},
            {"parts", layout.seats[seat].names},
            {"shares", layout.seats[seat].shares},
            {"bound", bound ? Tree{{"kind", to_string(bound->theorem.kind)},
                                   {"formula", bound->theorem.formula}}
                            : Tree()}};
  }

  /// A gap is the largest regret per round, so it has a bound if every seat's regret has one.
  Tree gap_bound(std::uint64_t round, RegretKind kind) const {
    double largest = 0;
    for (const std::optional<SeatBound>& bound : bounds) {
      if (!bound || (bound->theorem.kind != kind && bound->theorem.kind != RegretKind::kSwap)) {
        return nullptr;
      }
      largest = std::max(largest, bound->at(round));
    }
    return largest / static_cast<double>(round);
  }

  Tree frame_json(const Frame& frame, const Frame* before) const {
    const Frame& earlier = before != nullptr ? *before : frame;
    const std::uint64_t since = before != nullptr ? before->round : 0;
    const auto play_json = [&](std::size_t seat, const PartedPlay& play, const PartedPlay& then) {
      const auto move_json = [&](const std::vector<double>& move) {
        return layout.seats[seat].shares ? shares_json(move) : Tree(move);
      };
      return Tree{{"recent", move_json(recent_play(play, frame.round, then, since))},
                  {"average", move_json(play.average)}};
    };

    Tree all = {{"round", frame.round},
                {"since", since},
                {"cce_gap", frame.cce_gap},
                {"ce_gap", frame.ce_gap},
                {"weighted_ce_gap", frame.weighted_ce_gap},
                {"nash_gap", frame.nash_gap},
                {"phi_gap", or_null(frame.phi_gap)},
                {"cce_bound", gap_bound(frame.round, RegretKind::kExternal)},
                {"ce_bound", gap_bound(frame.round, RegretKind::kSwap)},
                {"joint", shares_json(frame.joint)},
                {"crowd", nullptr}};
    for (std::size_t seat = 0; seat < frame.seats.size(); ++seat) {
      const SeatFrame& own = frame.seats[seat];
      const std::optional<SeatBound>& bound = bounds[seat];
      all["seats"].push_back({{"payoff", own.average_payoff},
                              {"external", own.regrets.external},
                              {"internal", own.regrets.internal},
                              {"swap", own.regrets.swap},
                              {"phi", or_null(own.phi_regret)},
                              {"bound", bound ? Tree(bound->at(frame.round)) : Tree()},
                              {"play", play_json(seat, own.play, earlier.seats[seat].play)}});
    }
    if (frame.crowd && earlier.crowd) {
      all["crowd"] = {{"payoffs", frame.crowd->payoffs},
                      {"play", play_json(0, frame.crowd->play, earlier.crowd->play)}};
    }
    return all;
  }

  Layout layout;
  unsigned frames_per_decade;
  std::vector<std::optional<SeatBound>> bounds;
  Tree heading;
};

Trace::Trace(const Round<double>& round, const std::vector<Contestant>& contestants,
             const std::string& note)
    : setting_(std::make_shared<Setting>(round, contestants, note)) {}

void Trace::catch_up(const Round<double>& round) {
  const std::uint64_t played = round.last().round;
  if (played == (frames_.empty() ? 0 : frames_.back().round)) {
    return;
  }
  if (!last_is_checkpoint_) {
    frames_.pop_back();
  }
  frames_.emplace_back(setting_->layout, round);
  last_is_checkpoint_ = played >= next_round_;
  next_round_ = next_checkpoint(played, setting_->frames_per_decade);
  finished_ = round.finished();
  reached_ = all(round.reached());
}

std::string Trace::json() const {
  Tree trace = setting_->heading;
  trace["finished"] = finished_;
  trace["reached"] = reached_;
  trace["frames"] = Tree::array();
  for (const Frame& frame : frames_) {
    trace["frames"].push_back(
        setting_->frame_json(frame, frame_before_recent(frames_, frame.round)));
  }
  return trace.dump(-1, ' ', false, Tree::error_handler_t::replace);
}

}  // namespace hannan
