#include "hannan/host/organiser.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include <spdlog/spdlog.h>

#include "hannan/game/catalog.h"
#include "hannan/game/limits.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/wire/setup.h"

namespace hannan {
namespace {

constexpr std::size_t kMaxCopies = 10'000;
constexpr std::size_t kEndedMatchesKept = 2 * kMaxCopies;
constexpr std::size_t kMatchesInOverview = 100;
constexpr double kLongestWaitSeconds = 60;

/// The copies together may ask as much of the machine as one game may.
void check_copies(const Game& game, std::size_t copies) {
  const std::size_t pairs = count_action_pairs(game.action_counts());
  const std::size_t most = std::clamp<std::size_t>(kMaxActionPairs / pairs, 1, kMaxCopies);
  require_count("the number of copies of this game", std::to_string(copies), 1, most);
}

v1::MatchStatus status_of(const HostedMatch& hosted, const Summary& summary) {
  const Round<double>& round = hosted.match.round();
  v1::MatchStatus status;
  status.set_match(hosted.id);
  status.set_game(round.game().title());
  status.set_rounds_played(summary.rounds);
  status.set_rounds(round.rules().rounds);
  status.set_cce_gap(summary.uniform.cce_gap);
  status.set_ce_gap(summary.uniform.ce_gap);
  for (std::size_t seat = 0; seat < hosted.sitters.size(); ++seat) {
    v1::SeatStatus& row = *status.add_seats();
    row.set_player(round.game().players()[seat].name);
    row.set_entrant(hosted.sitters[seat].entrant->name());
    row.set_score(hosted.match.score(seat));
    row.set_external_regret(summary.uniform.seats[seat].regrets.external);
    row.set_swap_regret(summary.uniform.seats[seat].regrets.swap);
    row.set_missed_moves(hosted.match.missed_moves(seat));
  }
  return status;
}

v1::MatchStatus status_of(const HostedMatch& hosted) {
  return status_of(hosted, hosted.match.round().summary());
}

v1::EntrantStatus status_of(const Entrant& entrant) {
  v1::EntrantStatus status;
  status.set_name(entrant.name());
  status.set_connected(entrant.link() != nullptr);
  status.set_revoked(entrant.revoked);
  status.set_seats(entrant.mailbox().matches());
  status.set_missed_moves(entrant.missed_moves);
  status.set_latency_seconds(to_seconds(entrant.latency()));
  status.set_bank_seconds(to_seconds(entrant.clock().bank()));
  return status;
}

template <class Map>
auto first_of_newest(const Map& matches) {
  return std::ranges::prev(matches.end(), kMatchesInOverview, matches.begin());
}

}  // namespace

v1::IssueJoinsResponse Organiser::issue_joins(const JoinForToken& join_for_token,
                                              const v1::IssueJoinsRequest& request) {
  keyring_.issue({request.names().begin(), request.names().end()});
  v1::IssueJoinsResponse response;
  for (const std::string& name : request.names()) {
    response.add_joins(join_for_token(keyring_.tokens().at(name)));
    spdlog::info("issued a join string for {}", name);
  }
  return response;
}

v1::RevokeJoinResponse Organiser::revoke_join(const v1::RevokeJoinRequest& request) {
  keyring_.revoke(request.name());
  return {};
}

v1::CancelMatchResponse Organiser::cancel_match(const v1::CancelMatchRequest& request) {
  if (!engine_.host().floor().cancel(request.match(), "the organiser cancelled it")) {
    throw InputError("match {} is not in play", request.match());
  }
  return {};
}

v1::GetMatchResponse Organiser::get_match(const v1::GetMatchRequest& request) {
  const auto& in_play = engine_.host().floor().matches();
  v1::GetMatchResponse response;
  if (const auto hosted = in_play.find(request.match()); hosted != in_play.end()) {
    *response.mutable_status() = status_of(hosted->second);
  } else if (const auto ended = ended_.find(request.match()); ended != ended_.end()) {
    *response.mutable_status() = ended->second;
  } else {
    throw InputError("there is no record of match {}", request.match());
  }
  return response;
}

v1::GetOverviewResponse Organiser::list_entrants() {
  v1::GetOverviewResponse response;
  for (const auto& [name, entrant] : engine_.host().entrants()) {
    if (!entrant.house()) {
      *response.add_entrants() = status_of(entrant);
    }
  }
  return response;
}

v1::GetOverviewResponse Organiser::get_overview(const v1::GetOverviewRequest& /*request*/) {
  v1::GetOverviewResponse response = list_entrants();
  const auto& in_play = engine_.host().floor().matches();
  response.set_matches_in_play(in_play.size());
  response.set_rounds_played(engine_.host().floor().rounds_played());
  std::map<MatchId, v1::MatchStatus> shown(first_of_newest(ended_), ended_.cend());
  for (auto match = first_of_newest(in_play); match != in_play.end(); ++match) {
    shown[match->first] = status_of(match->second);
  }
  for (auto& [id, status] : shown) {
    *response.add_matches() = std::move(status);
  }
  return response;
}

PreparedMatches Organiser::prepare(const v1::StartMatchesRequest& request) const {
  const std::shared_ptr<const Game> game = load_game(request.game());
  check_copies(*game, request.copies());
  PreparedMatches prepared;
  prepared.entrants =
      one_for_each_seat(*game, {request.entrants().begin(), request.entrants().end()});
  prepared.stakes = request.untimed() ? Stakes::kExperiment : Stakes::kTimed;

  Rules rules;
  rules.rounds = require_count("rounds", std::to_string(request.rounds()), 1, kMaxRounds);
  rules.feedback = requested_feedback(*game, request.feedback());
  for (std::size_t copy = 0; copy < request.copies(); ++copy) {
    rules.seed = request.has_seed() ? Seed::from_number(request.seed() + copy) : Seed::secret();
    prepared.rounds.push_back(make_round(game, rules));
  }
  for (std::size_t seat = 0; seat < game->seats(); ++seat) {
    if (const auto spec = House::spec_in(prepared.entrants[seat])) {
      house_.check(*spec, prepared.rounds.front()->seat(seat));
    }
  }
  return prepared;
}

v1::StartMatchesResponse Organiser::start(PreparedMatches prepared) {
  std::vector<Entrant*> entrants;
  entrants.reserve(prepared.entrants.size());
  for (const std::string& name : prepared.entrants) {
    entrants.push_back(&find_sitter(name));
  }
  Floor::require_room(entrants, prepared.rounds.size());

  v1::StartMatchesResponse response;
  for (std::unique_ptr<Round<double>>& round : prepared.rounds) {
    response.add_matches(
        engine_.host().floor().start({.match = Match(std::move(round)),
                                      .entrants = entrants,
                                      .stakes = prepared.stakes,
                                      .on_end = [this](const MatchEnd& end) { record(end); }}));
  }
  spdlog::info("started match {}{} for {}", response.matches(0),
               prepared.rounds.size() > 1 ? " and its copies" : "", listed(prepared.entrants));
  return response;
}

Entrant& Organiser::find_sitter(const std::string& name) {
  if (const auto spec = House::spec_in(name)) {
    return house_.entrant(*spec);
  }
  Entrant* entrant = nullptr;
  try {
    entrant = &engine_.host().entrant(name);
  } catch (const InputError& unknown) {
    throw InputError("{} (a built-in agent is named like house:swap)", unknown.what());
  }
  if (!entrant->present()) {
    throw InputError("{} is not connected, or is only practising", entrant->name());
  }
  return *entrant;
}

void Organiser::await_end(const v1::GetMatchRequest& request, Engine::Task then) {
  const MatchId match = request.match();
  if (!(request.wait_seconds() > 0) || !engine_.host().floor().matches().contains(match)) {
    then();
    return;
  }
  const std::uint64_t waiter = ++last_waiter_;
  waiters_[{match, waiter}] = std::move(then);
  engine_.after(from_seconds(std::min(request.wait_seconds(), kLongestWaitSeconds)),
                [this, match, waiter] { wake(match, waiter); });
}

void Organiser::record(const MatchEnd& end) {
  const MatchId match = end.hosted.id;
  v1::MatchStatus& status = ended_[match] = status_of(end.hosted, end.summary);
  status.set_ended(true);
  status.set_failure(end.failure);
  ended_in_order_.push_back(match);
  if (ended_in_order_.size() > kEndedMatchesKept) {
    ended_.erase(ended_in_order_.front());
    ended_in_order_.pop_front();
  }
  const auto last = waiters_.lower_bound({match + 1, 0});
  for (auto waiting = waiters_.lower_bound({match, 0}); waiting != last; ++waiting) {
    engine_.post([this, match, waiter = waiting->first.second] { wake(match, waiter); });
  }
}

void Organiser::wake(MatchId match, std::uint64_t waiter) {
  if (const auto waiting = waiters_.extract({match, waiter})) {
    waiting.mapped()();
  }
}

}  // namespace hannan
