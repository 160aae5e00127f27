#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "hannan/host/house.h"
#include "hannan/host/keyring.h"
#include "hannan/store/scribe.h"
#include "hannan/tournament/house_play.h"
#include "hannan/tournament/standings.h"
#include "hannan/v1/admin.pb.h"

namespace hannan {

/// What a tournament runs on.
struct Venue {
  Executor& engine;
  House& house;
  Keyring& keyring;
  Store& store;
};

/// Such as `in its lobby`.
std::string describe_stage(v1::TournamentStage stage);

/// One event, from its lobby to its last stored match. It runs on the engine. A request that cannot
/// be met is an InputError, and changes nothing.
///
/// An event is stored when it begins, and a match counts as finished only once it is on the disk.
class Tournament : public std::enable_shared_from_this<Tournament> {
 public:
  /// Opens the lobby for the latest stored event with these settings and this class or, if there is
  /// none or `anew` is set, for a new one. Gives a token to each guest that has never had one.
  static std::shared_ptr<Tournament> open(const Venue& venue, Settings settings, bool anew);

  Tournament(const Venue& venue, Settings settings);
  Tournament(const Tournament&) = delete;
  Tournament& operator=(const Tournament&) = delete;
  ~Tournament();

  /// Starts play with those who are connected.
  void begin();

  /// Begins if the lobby is open and nobody is missing. Call it when that may have changed.
  void begin_if_all_are_in();

  /// Stops or restarts every match and every clock.
  void set_paused(bool paused);

  /// Gives a connected entrant that has no matches its share of them.
  void admit(const std::string& name);

  /// Ends play for now. Opening the same settings again resumes it.
  void stop(const std::string& reason);

  v1::TournamentStatus status() const;
  Scoreboard scoreboard() const;

  /// The latest rounds of a match under way, which are not on their way to the disk yet.
  Installment unstored_rounds(std::size_t match) const;

  v1::TournamentStage stage() const { return stage_; }
  bool over() const;
  const Settings& settings() const { return settings_; }
  const EventRecord& event() const { return event_; }

 private:
  /// A match that the host plays, from its start until it is stored.
  struct Table {
    Tape tape;
    MatchId id = 0;
    std::vector<SeatResult> final_scores = {};
  };

  void require_stage(std::initializer_list<v1::TournamentStage> stages) const;
  std::vector<const Entrant*> expected_guests() const;
  void start_scribe();
  void host_match(std::size_t number);
  void continue_house_play();
  void note_stored(std::vector<Installment> endings);

  /// A task for the engine that is dropped if this tournament has gone by then.
  template <class Task>
  auto on_engine(Task task);

  Venue venue_;
  Settings settings_;
  EventRecord event_;
  Games games_;
  v1::TournamentStage stage_ = v1::TOURNAMENT_STAGE_LOBBY;
  std::string failure_;
  std::size_t finished_ = 0;
  std::map<std::size_t, std::shared_ptr<Table>> tables_;  ///< By match.
  std::shared_ptr<Scribe> scribe_;
  std::shared_ptr<HousePlay> idle_house_play_;  ///< Null while it is on the other thread, or done.
};

}  // namespace hannan
