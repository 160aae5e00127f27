#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

namespace hannan {

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

inline double to_seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

inline Duration from_seconds(double seconds) {
  return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(seconds));
}

struct TimeControl {
  Duration base = std::chrono::seconds(2);            ///< Allowed for every batch.
  Duration per_move = std::chrono::milliseconds(10);  ///< Allowed for each move in it.
  Duration bank = std::chrono::seconds(60);           ///< Covers overruns and absences.
};

/// One entrant's clock, across all its timed matches. The time comes in as an argument.
///
/// No wait lasts longer than a batch's allowance plus what is left in the bank, and the bank only
/// shrinks, so an entrant delays its matches by at most the bank plus an allowance a round.
class TimeBank {
 public:
  /// After this many deadlines in a row pass unanswered, nobody waits for the entrant.
  static constexpr int kMissesBeforeGivingUp = 3;

  explicit TimeBank(const TimeControl& control) : control_(control), bank_(control.bank) {}

  /// Starts the clock for this many moves. If it is running it runs on, so that reconnecting buys
  /// no time.
  void start(Time now, std::size_t moves);

  /// The entrant has answered: charges any overrun to the bank.
  void stop(Time now);

  /// The deadline has passed: empties the bank, and stops the clock.
  void expire();

  /// The entrant has shown that it is there, and is waited for again.
  void forgive() { misses_ = 0; }

  /// Fills the bank, for an entrant with no timed match left.
  void reset() { *this = TimeBank(control_); }

  /// Empty while the clock is stopped.
  std::optional<Time> deadline() const;

  bool given_up() const { return misses_ >= kMissesBeforeGivingUp; }
  Duration allowance() const;
  Duration bank() const { return bank_; }

 private:
  TimeControl control_;
  Duration bank_;
  std::optional<Time> started_;
  std::size_t moves_ = 0;
  int misses_ = 0;
};

}  // namespace hannan
