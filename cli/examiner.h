#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "hannan/cli/guests.h"
#include "hannan/host/house.h"

namespace hannan::cli {

/// Some matches for an agent under examination, against house agents that play at random.
struct Exam {
  std::shared_ptr<const Game> game;
  Feedback feedback = Feedback::kActions;
  std::vector<std::size_t> seats = {0};  ///< The agent's seat in each match. They run at once.
  Stakes stakes = Stakes::kExperiment;

  /// Called between events, with the rounds that the first match has played, once for each number.
  std::function<void(std::uint64_t round, MatchId match)> disturb = nullptr;
};

struct ExamRecord {
  std::string failure = {};          ///< Of the first match that failed.
  std::vector<Action> actions = {};  ///< The agent's, in the first match, under pure play.
  std::uint64_t missed_moves = 0;
  std::vector<double> latencies = {};  ///< In seconds, for each round of the first match.
};

/// A referee that plays trials with one agent.
class Examiner {
 public:
  static constexpr std::uint64_t kRounds = 40;

  /// Waits for the agent to join. Throws a Failure if it does not.
  Examiner(const std::string& agent, const Given& given);

  /// Throws a Failure if the agent's process ends, or it stops answering.
  ExamRecord play(const Exam& exam);

  Host& host() { return engine_.host(); }
  Entrant& entrant() const { return *entrant_; }

  /// Tells the agent that nothing is left to play, and returns what was wrong with its exit.
  std::optional<std::string> dismiss() { return guests_.see_off(); }

 private:
  struct Progress;

  MatchPlan plan(const Exam& exam, std::size_t index, const std::shared_ptr<Progress>& progress);

  Engine engine_{TimeControl{}};
  House house_;
  Duration patience_;
  Guests guests_;
  Entrant* entrant_;
};

}  // namespace hannan::cli
