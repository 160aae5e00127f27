#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/host/engine.h"
#include "hannan/host/house.h"
#include "hannan/host/keyring.h"
#include "hannan/v1/admin.pb.h"

namespace hannan {

/// Matches that are ready to start, once their entrants are found.
struct PreparedMatches {
  std::vector<std::unique_ptr<Round<double>>> rounds;
  std::vector<std::string> entrants;  ///< A name for each seat.
  Stakes stakes = Stakes::kTimed;
};

/// What the administration service does, with no connection; the schema describes each call. A
/// request that cannot be met is an InputError, and changes nothing.
class Organiser {
 public:
  using JoinForToken = std::function<std::string(const std::string& token)>;

  Organiser(Engine& engine, House& house, Keyring& keyring)
      : engine_(engine), house_(house), keyring_(keyring) {}

  v1::IssueJoinsResponse issue_joins(const JoinForToken& join_for_token,
                                     const v1::IssueJoinsRequest& request);
  v1::RevokeJoinResponse revoke_join(const v1::RevokeJoinRequest& request);
  v1::CancelMatchResponse cancel_match(const v1::CancelMatchRequest& request);
  v1::GetMatchResponse get_match(const v1::GetMatchRequest& request);
  v1::GetOverviewResponse get_overview(const v1::GetOverviewRequest& request);

  /// The overview without its matches, which are the costly part.
  v1::GetOverviewResponse list_entrants();

  /// The slow half of starting matches, which reads the game. Only this may run off the engine.
  PreparedMatches prepare(const v1::StartMatchesRequest& request) const;
  v1::StartMatchesResponse start(PreparedMatches prepared);

  /// Runs `then` once, as soon as the match is not in play or the request's wait is over.
  void await_end(const v1::GetMatchRequest& request, Engine::Task then);

 private:
  Entrant& find_sitter(const std::string& name);
  void record(const MatchEnd& end);
  void wake(MatchId match, std::uint64_t waiter);

  Engine& engine_;
  House& house_;
  Keyring& keyring_;
  std::map<MatchId, v1::MatchStatus> ended_;
  std::deque<MatchId> ended_in_order_;
  std::map<std::pair<MatchId, std::uint64_t>, Engine::Task> waiters_;
  std::uint64_t last_waiter_ = 0;
};

}  // namespace hannan
