#include "hannan/host/entrant.h"

#include <algorithm>
#include <utility>

namespace hannan {

Entrant::Entrant(std::string name, const TimeControl& control, bool house)
    : name_(std::move(name)), house_(house), clock_(control) {}

void Entrant::attach(Link& link, std::uint64_t session, bool want_gradients) {
  detach();
  link_ = &link;
  if (std::exchange(session_, session) != session) {
    mailbox_.drop_endings();
  }
  absent_since_.reset();
  clock_.forgive();

  v1::Welcome welcome;
  welcome.set_name(name_);
  welcome.set_session(session);
  mailbox_.restart(std::move(welcome), want_gradients);
}

void Entrant::detach() {
  link_ = nullptr;
  batch_ = 0;
  sent_at_.reset();
  may_owe_unsent_moves_ = true;
}

void Entrant::flush(Time now, v1::PlayResponse& batch) {
  if (mailbox_.timed_matches() == 0) {
    clock_.reset();
  }
  if (link_ || mailbox_.untimed_matches() == 0) {
    absent_since_.reset();
  } else {
    absent_since_ = absent_since_.value_or(now);
  }

  if (link_ && !owes_answer() && mailbox_.has_news()) {
    send(now, batch);
  }
  if (mailbox_.timed_matches() > 0 && !clock_.deadline() && !clock_.given_up() &&
      mailbox_.has_news()) {
    time_unsent_turns(now);
  }
}

void Entrant::answered(Time now) {
  latency_ = now - sent_at_.value_or(now);
  sent_at_.reset();
  // Or an answer to an old batch, or to part of the news after a reconnection, would buy time.
  may_owe_unsent_moves_ =
      may_owe_unsent_moves_ && std::ranges::any_of(mailbox_.places(), [this](const Place& place) {
        return is_timed(place) && place.is_due();
      });
  if (!may_owe_unsent_moves_) {
    clock_.stop(now);
  }
  mailbox_.acknowledge();
}

void Entrant::send(Time now, v1::PlayResponse& batch) {
  mailbox_.compose(batch);
  batch.set_batch(++batch_);
  sent_at_ = now;
  if (mailbox_.timed_matches() > 0) {
    time_requests(now, batch);
  }
  link_->send(batch);
}

bool Entrant::is_timed(const Place& place) const {
  return !house_ && place.awaited() && place.hosted->timed() && !place.resigned;
}

void Entrant::time_requests(Time now, v1::PlayResponse& batch) {
  bool any_timed = false;
  for (const Mailbox::Request& request : mailbox_.requests()) {
    if (Place& place = mailbox_.places()[request.place]; is_timed(place)) {
      place.due_round = request.round;
      any_timed = true;
    }
  }
  if (any_timed) {
    clock_.start(now, mailbox_.requests().size());
    v1::Clock& shown = *batch.mutable_clock();
    shown.set_allowed_seconds(to_seconds(clock_.allowance()));
    shown.set_bank_seconds(to_seconds(clock_.bank()));
    shown.set_latency_seconds(to_seconds(latency_));
  }
}

// An entrant that is away, or stuck on an old batch, is on the clock as if its turns had been sent.
void Entrant::time_unsent_turns(Time now) {
  std::size_t moves = 0;
  for (Place& place : mailbox_.places()) {
    if (is_timed(place)) {
      place.due_round = place.hosted->match.open_round();
      ++moves;
    }
  }
  if (moves > 0) {
    may_owe_unsent_moves_ = true;
    clock_.start(now, moves);
  }
}

}  // namespace hannan
