#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "hannan/host/entrant.h"
#include "hannan/host/hosted_match.h"

namespace hannan {

/// The matches in play. It takes entrants' moves and faults, applies each match's stakes, and puts
/// what follows in the entrants' mailboxes. It knows nothing of connections.
class Floor {
 public:
  /// Throws an InputError if an entrant would hold too many seats in this many more matches.
  static void require_room(const std::vector<Entrant*>& entrants, std::size_t matches);

  /// The entrants must have room.
  MatchId start(MatchPlan plan);

  /// Ends a match early, for a reason that its entrants may read. Returns false if it is not on.
  bool cancel(MatchId id, const std::string& reason);

  /// Pauses a match and stops its entrants' clocks, or lets it go on. A move that comes meanwhile
  /// is ignored, and its turn is sent again.
  void hold(MatchId id, bool held, Time now);

  /// Applies the answer to the entrant's last batch. Returns false if the answer was malformed.
  bool take_answer(Entrant& entrant, const v1::PlayRequest& answer);

  /// The entrant's deadline has passed: moves for it wherever its clock was running.
  void expire(Entrant& entrant);

  /// Fails the entrant's matches that have these stakes, because it `did` something.
  void fail_all(Entrant& entrant, Stakes stakes, const std::string& did);

  /// The entrant is revoked or given up on, so its open moves in timed matches can be made now.
  void stop_waiting_for(Entrant& entrant);

  /// Makes a bounded number of the moves that nobody is waiting for, those of resigned seats and of
  /// entrants given up on. Returns whether there are more.
  bool play_for_absentees();

  const std::map<MatchId, HostedMatch>& matches() const { return matches_; }

  /// In all matches so far.
  std::uint64_t rounds_played() const { return rounds_played_; }

  /// Notes that an entrant may have something to be sent.
  void touch(Entrant& entrant);

  /// The entrants touched since the list was last emptied.
  std::vector<Entrant*>& touched() { return touched_; }

 private:
  void take_move(Entrant& entrant, std::uint32_t index, std::uint64_t round, const Move& move);
  void resign(Entrant& entrant, std::uint32_t index, const std::string& reason);
  void fault(Entrant& entrant, const Place& place, const std::string& did);
  void fail(Entrant& entrant, const Place& place, const std::string& did);
  bool substitute(HostedMatch& hosted, std::size_t seat);
  void round_closed(HostedMatch& hosted);
  void ask_for_moves(HostedMatch& hosted);
  void end(HostedMatch& hosted, const std::string& failure, const std::string& told);

  std::map<MatchId, HostedMatch> matches_;
  MatchId last_id_ = 0;
  std::uint64_t rounds_played_ = 0;
  std::deque<MatchId> with_absentees_;
  std::vector<Entrant*> touched_;
};

}  // namespace hannan
