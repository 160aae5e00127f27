#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hannan/match/round.h"
#include "hannan/policy/lanes.h"

namespace hannan {

/// One experiment among built-in agents, to be played in process under many seeds. Each seed's play
/// is that of `hannan run --seed`, whichever seeds are played with it. Learners on a small game
/// play a seed in each lane of the vector registers.
class SeededRuns {
 public:
  /// Is told the place of a seed among those being played, and the summary of its run so far.
  using Report = std::function<void(std::size_t run, const Summary& summary)>;

  /// `agents` has a spec for each seat, and the seed in `rules` is ignored. Throws an InputError if
  /// the agents or the rules do not suit the game.
  SeededRuns(std::shared_ptr<const Game> game, const std::vector<std::string>& agents, Rules rules);

  /// Seeds are played this many at a time, so a multiple of it wastes nothing.
  std::size_t seeds_at_once() const { return lane_factories_.empty() ? 1 : kLanes<Lanes>; }

  /// Plays each seed on this thread, and reports it at each checkpoint before its end and then at
  /// its end; `per_decade` is as in `next_checkpoint`, or 0 for the end alone. One run's reports
  /// come in order, but those of different runs may alternate. Threads may call this at the same
  /// time.
  ///
  /// If a run fails, its Failure ends the call. Play the seeds singly to learn which it was.
  void play(std::span<const std::uint64_t> seeds, unsigned per_decade, const Report& report) const;

 private:
  void play_alone(std::uint64_t seed, unsigned per_decade, const Report& report) const;
  void play_in_lanes(std::span<const std::uint64_t> seeds, unsigned per_decade,
                     const Report& report) const;

  std::shared_ptr<const Game> game_;
  Rules rules_;
  std::vector<AgentFactory> factories_;
  std::vector<LaneFactory> lane_factories_;  // Empty if the seeds are played one at a time.
};

}  // namespace hannan
