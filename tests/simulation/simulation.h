#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <vector>

#include "student.h"

namespace hannan::testing {

/// One tournament, with a real host and database, in which a seed chooses the settings, the faults
/// and the order of every message and task. A broken promise fails the running test.
class Simulation {
 public:
  /// Each kind includes those before it.
  enum class Trouble : std::uint8_t {
    kNetwork,   ///< Delays within the bank, pauses, and late, repeated and lost messages.
    kRestarts,  ///< Agents restart. The referee is stopped, interrupted and killed.
    kAnything,  ///< Long silences, invalid moves, latecomers, and revoked or replaced tokens.
  };

  /// `folder` is emptied and used for the database.
  Simulation(std::uint64_t seed, std::filesystem::path folder);

  void suffer(Trouble trouble);

  /// Everyone who has a token comes back, and answers at once.
  void recover();

  /// Only the first student ever answers again.
  void abandon();

  /// Checks the finished event against all that crossed the wire, and returns its actions.
  std::vector<Action> audit();

  /// For each student, of the stored matches.
  std::vector<std::uint64_t> missed_moves() const;

 private:
  struct Fault {
    Trouble trouble;
    std::size_t weight;
    std::function<void()> inflict;
  };

  std::vector<Fault> faults();
  void start_referee();
  void open_tournament();
  void reopen_after(const std::function<void()>& ending);
  void kill_referee();
  void interrupt_referee();
  void replace_token(Student& student);
  void order(v1::Order order, const std::string& name = "");
  void get_play_going();

  void play_undisturbed(std::size_t steps);
  void wait(Duration duration);
  void wait_in_pause();
  bool serve(std::size_t students);
  bool run_tasks();

  /// Any but the first, to whom nothing happens.
  Student& victim() { return students_[1 + random_.below(students_.size() - 1)]; }
  v1::TournamentStage stage() const { return tournament_->status().stage(); }

  Random<> random_;
  Settings settings_;
  std::filesystem::path folder_;
  std::filesystem::path database_;
  Ledger ledger_;
  std::deque<Student> students_;
  std::unique_ptr<ManualReferee> referee_;
  const Tournament* tournament_ = nullptr;
};

}  // namespace hannan::testing
