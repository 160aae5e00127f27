#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "hannan/match/match.h"
#include "hannan/store/scribe.h"

// A match's rounds, to the store and back.

namespace hannan {

std::vector<SeatResult> results_of(const Match& match);

/// Collects one match's rounds, and hands them to the scribe a few kilobytes at a time.
class Tape {
 public:
  Tape(std::shared_ptr<Scribe> scribe, std::size_t match);

  /// Call after every round. The last brings the results with it.
  void record(const Match& match);

  /// The latest rounds, which the scribe has not been given yet.
  const Installment& unstored() const { return open_; }

 private:
  std::shared_ptr<Scribe> scribe_;
  Installment open_;
};

/// Plays stored moves through a match, and calls `on_round` after each round. Throws a Failure if
/// they do not fit it.
void replay(const v1::StoredRounds& stored, Match& match,
            const std::function<void(const Match&)>& on_round);

}  // namespace hannan
