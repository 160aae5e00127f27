#include "hannan/host/floor.h"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "hannan/text/number.h"
#include "hannan/text/words.h"
#include "hannan/wire/error.h"
#include "hannan/wire/limits.h"
#include "hannan/wire/moves.h"

namespace hannan {
namespace {

/// Seats looked at for absentees before the host attends to everyone else again.
constexpr std::size_t kSeatsAtOnce = 512;

constexpr std::size_t kLongestReason = 500;

Place& place_of(const HostedMatch::Sitter& sitter) {
  return sitter.entrant->mailbox().places()[sitter.place];
}

bool is_absent(const HostedMatch& hosted, const HostedMatch::Sitter& sitter) {
  return hosted.timed() && (place_of(sitter).resigned || sitter.entrant->revoked ||
                            sitter.entrant->clock().given_up());
}

v1::Ending ending_for(const Match& match, const Summary& summary, std::size_t seat) {
  v1::Ending ending;
  ending.set_rounds(summary.rounds);
  ending.set_score(match.score(seat));
  ending.set_external_regret(summary.uniform.seats[seat].regrets.external);
  ending.set_swap_regret(summary.uniform.seats[seat].regrets.swap);
  ending.set_missed_moves(match.missed_moves(seat));
  return ending;
}

}  // namespace

void Floor::require_room(const std::vector<Entrant*>& entrants, std::size_t matches) {
  std::map<const Entrant*, std::size_t> added;
  for (const Entrant* entrant : entrants) {
    added[entrant] += matches;
    if (entrant->mailbox().held() + added[entrant] > kMaxSeatsHeld) {
      throw InputError("{} would hold more than {} seats", entrant->name(),
                       with_commas(kMaxSeatsHeld));
    }
  }
}

MatchId Floor::start(MatchPlan plan) {
  const MatchId id = ++last_id_;
  HostedMatch& hosted = matches_
                            .emplace(id, HostedMatch{.id = id,
                                                     .match = std::move(plan.match),
                                                     .stakes = plan.stakes,
                                                     .on_round = std::move(plan.on_round),
                                                     .on_end = std::move(plan.on_end),
                                                     .sitters = {}})
                            .first->second;
  for (Entrant* entrant : plan.entrants) {
    hosted.sitters.push_back({entrant, entrant->mailbox().add(hosted, hosted.sitters.size())});
  }
  spdlog::debug("match {} starts", id);
  ask_for_moves(hosted);
  return id;
}

bool Floor::cancel(MatchId id, const std::string& reason) {
  const auto found = matches_.find(id);
  if (found == matches_.end()) {
    return false;
  }
  end(found->second, reason, reason);
  return true;
}

void Floor::hold(MatchId id, bool held, Time now) {
  const auto found = matches_.find(id);
  if (found == matches_.end()) {
    return;
  }
  HostedMatch& hosted = found->second;
  hosted.held = held;
  if (!held) {
    ask_for_moves(hosted);
    return;
  }
  for (const HostedMatch::Sitter& sitter : hosted.sitters) {
    sitter.entrant->clock().stop(now);
  }
}

bool Floor::take_answer(Entrant& entrant, const v1::PlayRequest& answer) {
  Mailbox& mailbox = entrant.mailbox();
  std::string unanswered = "sent no move";
  bool well_formed = true;
  try {
    check_moves(answer.moves());
    const std::size_t entries = answer.moves().seats_size() + answer.resigned_seats_size();
    if (entries > 2 * mailbox.places().size() + 1) {
      throw ProtocolError("it has {} moves for {}", entries, counted(mailbox.held(), "seat"));
    }
    for (const std::uint32_t index : answer.resigned_seats()) {
      resign(entrant, index, answer.resign_reason());
    }
    for_each_move(answer.moves(), [&](std::uint32_t index, std::uint64_t round, const Move& move) {
      take_move(entrant, index, round, move);
    });
  } catch (const ProtocolError& error) {
    unanswered = fmt::format("sent a malformed answer ({})", error.what());
    mailbox.notify("you " + unanswered);
    well_formed = false;
  }

  for (const Mailbox::Request& request : mailbox.requests()) {
    const Place& place = mailbox.places()[request.place];
    if (place.awaited() && !place.resigned && place.hosted->match.open_round() == request.round) {
      fault(entrant, place, unanswered);
    }
  }
  return well_formed;
}

void Floor::take_move(Entrant& entrant, std::uint32_t index, std::uint64_t round,
                      const Move& move) {
  const Place* place = entrant.mailbox().find(index);
  if (!place) {
    entrant.mailbox().notify(fmt::format("seat {} is not yours; its move was ignored", index));
    return;
  }
  if (!place->awaited() || place->resigned || round != place->hosted->match.open_round()) {
    return;
  }
  HostedMatch& hosted = *place->hosted;
  try {
    if (hosted.match.submit(place->seat, move)) {
      round_closed(hosted);
    }
  } catch (const InvalidMove& invalid) {
    fault(entrant, *place, fmt::format("made an invalid move ({})", invalid.what()));
  }
}

void Floor::resign(Entrant& entrant, std::uint32_t index, const std::string& reason) {
  Place* place = entrant.mailbox().find(index);
  if (!place || !place->hosted || place->resigned) {
    return;
  }
  const std::string did = fmt::format("resigned ({})", printable(reason.substr(0, kLongestReason)));
  if (!place->hosted->timed() || entrant.house()) {
    fail(entrant, *place, did);
    return;
  }
  spdlog::info("match {}: {} {}", place->hosted->id, entrant.name(), did);
  place->resigned = true;
  with_absentees_.push_back(place->hosted->id);
}

void Floor::expire(Entrant& entrant) {
  const std::string did =
      fmt::format("ran out of time ({:.3g} s were allowed, and the last answer took {:.3g} s)",
                  to_seconds(entrant.clock().allowance()), to_seconds(entrant.latency()));
  spdlog::info("{} {}", entrant.name(), did);
  entrant.clock().expire();
  touch(entrant);
  for (const Place& place : entrant.mailbox().places()) {
    if (place.is_due()) {
      fault(entrant, place, did);
    }
  }
  if (entrant.clock().given_up()) {
    stop_waiting_for(entrant);
  }
}

void Floor::fail_all(Entrant& entrant, Stakes stakes, const std::string& did) {
  for (const Place& place : entrant.mailbox().places()) {
    if (place.hosted && place.hosted->stakes == stakes) {
      fail(entrant, place, did);
    }
  }
}

void Floor::fault(Entrant& entrant, const Place& place, const std::string& did) {
  HostedMatch& hosted = *place.hosted;
  if (!hosted.timed()) {
    fail(entrant, place, did);
    return;
  }
  entrant.mailbox().notify(fmt::format(
      "match {}, round {}: you {}; the referee moved for you, which scores your worst payoff",
      hosted.id, hosted.match.open_round(), did));
  substitute(hosted, place.seat);
}

void Floor::fail(Entrant& entrant, const Place& place, const std::string& did) {
  HostedMatch& hosted = *place.hosted;
  const std::string& player = hosted.match.round().game().players()[place.seat].name;
  const std::string failure = fmt::format("in round {}, {} ({}) {}", hosted.match.open_round(),
                                          player, entrant.name(), did);
  // An agent's own words, such as an exception's, may give its payoffs away to the others.
  const bool is_secret = hosted.stakes != Stakes::kPractice;
  if (is_secret) {
    entrant.mailbox().notify(fmt::format("match {}: you {}", hosted.id, did));
  }
  end(hosted, failure, is_secret ? fmt::format("the agent of {} failed", player) : failure);
}

void Floor::stop_waiting_for(Entrant& entrant) {
  for (const Place& place : entrant.mailbox().places()) {
    if (place.hosted) {
      with_absentees_.push_back(place.hosted->id);
    }
  }
}

bool Floor::play_for_absentees() {
  for (std::size_t seats_seen = 0; seats_seen < kSeatsAtOnce && !with_absentees_.empty();) {
    const MatchId id = with_absentees_.front();
    with_absentees_.pop_front();
    const auto found = matches_.find(id);
    if (found == matches_.end() || found->second.held) {
      continue;
    }
    // A move that closes the round may end the match, and otherwise queues it again.
    HostedMatch& hosted = found->second;
    seats_seen += hosted.sitters.size();
    for (std::size_t seat = 0; seat < hosted.sitters.size(); ++seat) {
      if (hosted.match.awaits(seat) && is_absent(hosted, hosted.sitters[seat]) &&
          substitute(hosted, seat)) {
        break;
      }
    }
  }
  return !with_absentees_.empty();
}

bool Floor::substitute(HostedMatch& hosted, std::size_t seat) {
  ++hosted.sitters[seat].entrant->missed_moves;
  const bool closed = hosted.match.substitute(seat);
  if (closed) {
    round_closed(hosted);
  }
  return closed;
}

void Floor::round_closed(HostedMatch& hosted) {
  ++rounds_played_;
  if (hosted.on_round) {
    hosted.on_round(hosted.match);
  }
  if (hosted.match.round().finished()) {
    end(hosted, "", "");
  } else {
    ask_for_moves(hosted);
  }
}

void Floor::ask_for_moves(HostedMatch& hosted) {
  bool has_absentee = false;
  for (const HostedMatch::Sitter& sitter : hosted.sitters) {
    if (!place_of(sitter).resigned) {
      sitter.entrant->mailbox().wake(sitter.place);
      touch(*sitter.entrant);
    }
    has_absentee = has_absentee || is_absent(hosted, sitter);
  }
  if (has_absentee) {
    with_absentees_.push_back(hosted.id);
  }
}

void Floor::end(HostedMatch& hosted, const std::string& failure, const std::string& told) {
  const Summary summary = hosted.match.round().summary();
  for (std::size_t seat = 0; seat < hosted.sitters.size(); ++seat) {
    v1::Ending ending = ending_for(hosted.match, summary, seat);
    ending.set_failure(told);
    const HostedMatch::Sitter& sitter = hosted.sitters[seat];
    sitter.entrant->mailbox().end(sitter.place, std::move(ending));
    touch(*sitter.entrant);
  }
  spdlog::debug("match {} ends after {} rounds", hosted.id, summary.rounds);
  if (hosted.on_end) {
    hosted.on_end({hosted, summary, failure});
  }
  const MatchId id = hosted.id;
  matches_.erase(id);
}

void Floor::touch(Entrant& entrant) {
  if (!std::exchange(entrant.touched, true)) {
    touched_.push_back(&entrant);
  }
}

}  // namespace hannan
