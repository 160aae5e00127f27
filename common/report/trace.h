#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hannan/analysis/guarantee.h"
#include "hannan/match/round.h"
#include "hannan/report/frame.h"

namespace hannan {

/// Who plays a seat.
struct Contestant {
  std::string name;
  std::optional<Guarantee> guarantee = std::nullopt;
};

/// The course of one match, for the match page: a frame of figures at checkpoints that are
/// evenly spaced on a log axis. A frame has a few kilobytes of JSON at most, whatever the game.
///
/// Call `observe` after every round, live or in a replay, or else play up to `next_round` and call
/// it then. A copy is independent of the match, so it can be handed to another thread.
class Trace {
 public:
  /// `round` has not been played yet, and `contestants` has one for each seat. For a small
  /// two-player game this solves linear programs, which may take a tenth of a second. The page
  /// shows `note`, such as `seed 7`, among the rules.
  Trace(const Round<double>& round, const std::vector<Contestant>& contestants,
        const std::string& note = "");

  std::uint64_t next_round() const { return next_round_; }

  void observe(const Round<double>& round) {
    if (round.last().round >= next_round_ || round.finished()) {
      catch_up(round);
    }
  }

  /// Takes a frame of the last round, for a live page or a match cut short. Between checkpoints,
  /// it lasts only until the next frame. Costs as much as `Round::summary`.
  void catch_up(const Round<double>& round);

  /// What web/pages/match.js draws, and web/match/trace.js describes. It gives away the payoffs.
  std::string json() const;

 private:
  struct Setting;

  std::shared_ptr<const Setting> setting_;
  std::vector<Frame> frames_;
  std::uint64_t next_round_ = 1;
  bool last_is_checkpoint_ = true;
  bool finished_ = false;
  bool reached_ = false;
};

}  // namespace hannan
