#include "hannan/host/host.h"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "hannan/host/token.h"
#include "hannan/text/error.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

/// Connections with one token that come closer together than this are a flood.
constexpr std::chrono::milliseconds kCalmInterval{20};

std::uint64_t new_session() {
  return Seed::secret().word(0) | 1U;
}

}  // namespace

Entrant& Host::enroll(const std::string& name, bool house) {
  return entrants_.try_emplace(name, name, control_, house).first->second;
}

std::string Host::issue_token(Entrant& entrant) {
  std::string token = new_token();
  grant(entrant, token);
  return token;
}

void Host::grant(Entrant& entrant, std::string_view token) {
  withdraw_token(entrant, "this join string has been replaced by a new one");
  entrant.revoked = false;
  entrant.token_digest = token_digest(token);
  by_digest_[entrant.token_digest] = &entrant;
}

void Host::revoke(Entrant& entrant) {
  withdraw_token(entrant, "this join string has been revoked");
  entrant.revoked = true;
  floor_.fail_all(entrant, Stakes::kExperiment, "was removed");
  floor_.fail_all(entrant, Stakes::kPractice, "was removed");
  floor_.stop_waiting_for(entrant);
  on_presence_();
}

void Host::withdraw_token(Entrant& entrant, const std::string& reason) {
  by_digest_.erase(std::exchange(entrant.token_digest, ""));
  hang_up(entrant, Parting::kUnknownToken, reason);
  if (Link* caller = callers_[&entrant].link) {
    close(*caller, Parting::kUnknownToken, reason);
  }
}

Entrant& Host::entrant(const std::string& name) {
  if (const auto exact = entrants_.find(name); exact != entrants_.end() && !exact->second.house()) {
    return exact->second;
  }
  std::vector<std::string> names;
  for (const auto& [known, entrant] : entrants_) {
    if (!entrant.house()) {
      names.push_back(known);
    }
  }
  return entrants_.at(names[require_name("entrant", names, name)]);
}

void Host::dismiss(Entrant& entrant) {
  entrant.dismissed = true;
  floor_.touch(entrant);
}

void Host::wind_up(const std::string& reason) {
  practice_planner_ = nullptr;
  on_presence_ = [] {};
  while (!floor_.matches().empty()) {
    floor_.cancel(floor_.matches().begin()->first, reason);
  }
  for (auto& [name, entrant] : entrants_) {
    dismiss(entrant);
  }
}

bool Host::has_guests() const {
  return !by_link_.empty();
}

void Host::hang_up(Entrant& entrant, Parting parting, const std::string& reason) {
  if (Link* link = entrant.link()) {
    close(*link, parting, reason);
  }
}

bool Host::connect(Link& link, std::string_view token, Time now) {
  const auto found = by_digest_.find(token_digest(token));
  if (found == by_digest_.end()) {
    spdlog::debug("refused a connection with an unknown token");
    link.close(Parting::kUnknownToken,
               "the referee does not know this join string: it is mistyped, revoked or replaced");
    return false;
  }
  // One silent connection for each token, so they cannot pile up.
  Caller& caller = callers_[found->second];
  if (caller.link) {
    close(*caller.link, Parting::kComeBack, "another connection presented this token");
  }
  const bool calm = !caller.since || now - *caller.since >= kCalmInterval;
  caller = {&link, now};
  by_link_[&link] = found->second;
  return calm;
}

bool Host::receive(Link& link, const v1::PlayRequest& request, Time now) {
  const auto found = by_link_.find(&link);
  if (found == by_link_.end()) {
    return false;
  }
  Entrant& entrant = *found->second;
  const bool is_first = entrant.link() != &link;
  if (is_first != request.has_hello()) {
    close(link, Parting::kBadRequest, "a stream's first message, and no other, must have `hello`");
    return false;
  }
  if (is_first) {
    greet(link, entrant, request.hello());
    return true;
  }
  return take_answer(entrant, request, now);
}

void Host::greet(Link& link, Entrant& entrant, const v1::Hello& hello) {
  constexpr const char* kReplaced = "a newer process has joined with this join string";
  const bool resumes = hello.session() != 0 && (hello.session() == entrant.session() ||
                                                hello.session() == entrant.brought_session);
  if (hello.session() != 0 && entrant.session() != 0 && !resumes) {
    close(link, Parting::kReplaced, kReplaced);
    return;
  }

  std::optional<MatchPlan> practice;
  try {
    if (hello.has_practice() && !resumes) {
      practice = plan_practice(entrant, hello.practice());
    }
  } catch (const InputError& error) {
    close(link, Parting::kBadRequest, error.what());
    return;
  }

  hang_up(entrant, resumes ? Parting::kComeBack : Parting::kReplaced, kReplaced);
  if (!resumes) {
    floor_.fail_all(entrant, Stakes::kPractice, "was restarted");
    entrant.brought_session = hello.session();
  }
  callers_[&entrant].link = nullptr;
  entrant.practising = hello.has_practice();
  entrant.attach(link, resumes ? entrant.session() : new_session(), hello.want_gradients());
  floor_.touch(entrant);
  spdlog::log(entrant.house() ? spdlog::level::debug : spdlog::level::info, "{} {}", entrant.name(),
              resumes ? "is back" : "joined");
  on_presence_();
  if (practice) {
    floor_.start(std::move(*practice));
  }
}

MatchPlan Host::plan_practice(Entrant& entrant, const v1::Practice& asked) const {
  if (!practice_planner_) {
    throw InputError("this referee offers no practice; join without asking for it");
  }
  // A process that came to practise would take over these seats, and then leave them.
  const auto is_real = [](const Place& place) {
    return place.hosted && place.hosted->stakes != Stakes::kPractice;
  };
  if (std::ranges::any_of(entrant.mailbox().places(), is_real)) {
    throw InputError("you have a real match in play; practise when it has ended");
  }
  MatchPlan plan = practice_planner_(entrant, asked);
  Floor::require_room(plan.entrants, 1);
  return plan;
}

bool Host::take_answer(Entrant& entrant, const v1::PlayRequest& answer, Time now) {
  if (answer.batch() == 0 || answer.batch() > entrant.batch()) {
    hang_up(entrant, Parting::kBadRequest,
            fmt::format("an answer must carry the number of its batch, {}, not {}", entrant.batch(),
                        answer.batch()));
    return false;
  }
  if (answer.batch() < entrant.batch() || !entrant.owes_answer()) {
    return false;
  }
  // Back in touch before its moves count, or a round that they close would not wait for it.
  entrant.clock().forgive();
  const bool asked_for_moves = !entrant.mailbox().requests().empty();
  const bool well_formed = floor_.take_answer(entrant, answer);
  entrant.answered(now);
  floor_.touch(entrant);
  return well_formed && (asked_for_moves || answer.moves().seats().empty());
}

void Host::disconnect(Link& link) {
  const auto found = by_link_.find(&link);
  if (found == by_link_.end()) {
    return;
  }
  Entrant& entrant = *found->second;
  by_link_.erase(found);
  if (entrant.link() != &link) {
    callers_[&entrant].link = nullptr;
    return;
  }
  entrant.detach();
  floor_.touch(entrant);
  spdlog::log(entrant.dismissed ? spdlog::level::debug : spdlog::level::info,
              "{} is disconnected{}", entrant.name(),
              entrant.mailbox().matches() > 0 ? "; its matches wait for a while" : "");
}

void Host::close(Link& link, Parting parting, const std::string& reason) {
  disconnect(link);
  link.close(parting, reason);
}

Time Host::advance(Time now) {
  if (now >= next_check_) {
    apply_deadlines(now);
  }
  const bool more_to_play = floor_.play_for_absentees();
  // Flushing may hang up, which touches the entrant again.
  for (std::vector<Entrant*>& touched = floor_.touched(); !touched.empty();) {
    Entrant& entrant = *touched.back();
    touched.pop_back();
    entrant.touched = false;
    flush(entrant, now);
  }
  return more_to_play ? now : next_check_;
}

void Host::apply_deadlines(Time now) {
  next_check_ = Time::max();
  for (auto& [name, entrant] : entrants_) {
    if (entrant.clock().deadline().value_or(Time::max()) <= now) {
      floor_.expire(entrant);
    }
    if (const auto since = entrant.absent_since(); since && *since + control_.bank <= now) {
      const std::string did =
          fmt::format("has been disconnected for {:g} s", to_seconds(control_.bank));
      floor_.fail_all(entrant, Stakes::kExperiment, did);
      floor_.fail_all(entrant, Stakes::kPractice, did);
    }
    watch_deadlines(entrant);
  }
}

void Host::flush(Entrant& entrant, Time now) {
  entrant.flush(now, batch_);
  watch_deadlines(entrant);
  if (entrant.dismissed && !entrant.owes_answer()) {
    hang_up(entrant, expects_return_ ? Parting::kComeBack : Parting::kDone, "");
  }
}

void Host::watch_deadlines(const Entrant& entrant) {
  next_check_ = std::min(next_check_, entrant.clock().deadline().value_or(Time::max()));
  if (const auto since = entrant.absent_since(); since && entrant.mailbox().untimed_matches() > 0) {
    next_check_ = std::min(next_check_, *since + control_.bank);
  }
}

}  // namespace hannan
