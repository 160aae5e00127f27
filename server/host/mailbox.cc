#include "hannan/host/mailbox.h"

#include <utility>

#include "hannan/text/number.h"
#include "hannan/wire/limits.h"
#include "hannan/wire/setup.h"
#include "hannan/wire/turns.h"

namespace hannan {
namespace {

constexpr std::size_t kMaxNotices = 32;

/// Empties a batch but keeps the turns' memory, which `Clear` on the whole would free.
void recycle(v1::PlayResponse& batch) {
  batch.clear_welcome();
  batch.clear_setups();
  batch.mutable_turns()->Clear();
  batch.clear_endings();
  batch.clear_notices();
  batch.clear_clock();
}

std::size_t write_place_turn(std::uint32_t index, const Place& place, v1::Turns& turns) {
  const Match& match = place.hosted->match;
  return write_turn(index, match.view(place.seat), match.round().rules().feedback, place.gradients,
                    turns);
}

}  // namespace

std::uint32_t Mailbox::add(HostedMatch& hosted, std::size_t seat) {
  if (free_.empty()) {
    free_.push_back(places_.size());
    places_.emplace_back();
  }
  const std::uint32_t index = free_.back();
  free_.pop_back();
  places_[index] = {.hosted = &hosted, .seat = seat};
  ++matches_;
  timed_matches_ += hosted.timed() ? 1 : 0;
  return index;
}

void Mailbox::wake(std::uint32_t index) {
  if (!std::exchange(places_[index].queued, true)) {
    queue_.push_back(index);
  }
}

void Mailbox::end(std::uint32_t index, v1::Ending ending) {
  Place& place = places_[index];
  ending.set_seat(index);
  if (place.set_up && ending.rounds() > 0) {
    write_place_turn(index, place, *ending.mutable_last_turn());
  }
  --matches_;
  timed_matches_ -= place.hosted->timed() ? 1 : 0;
  place.hosted = nullptr;
  place.ending = std::make_unique<v1::Ending>(std::move(ending));
  wake(index);
}

void Mailbox::notify(std::string notice) {
  if (notices_.size() < kMaxNotices) {
    notices_.push_back(std::move(notice));
  } else {
    ++notices_dropped_;
  }
}

void Mailbox::drop_endings() {
  for (std::uint32_t index = 0; index < places_.size(); ++index) {
    if (places_[index].ending) {
      release(index);
    }
  }
  std::erase_if(queue_, [this](std::uint32_t index) { return !find(index); });
}

void Mailbox::restart(v1::Welcome welcome, bool want_gradients) {
  welcome_ = std::move(welcome);
  want_gradients_ = want_gradients;
  requests_.clear();
  endings_sent_.clear();
  for (std::uint32_t index = 0; index < places_.size(); ++index) {
    if (Place* place = find(index)) {
      place->set_up = false;
      wake(index);
    }
  }
}

void Mailbox::compose(v1::PlayResponse& batch) {
  recycle(batch);
  if (welcome_) {
    *batch.mutable_welcome() = *welcome_;
    welcome_.reset();
  }
  for (std::size_t bytes = 0; !queue_.empty() && bytes < kFullBatchBytes; queue_.pop_front()) {
    bytes += write_place(queue_.front(), batch);
  }
  write_notices(batch);
}

void Mailbox::acknowledge() {
  for (const std::uint32_t index : endings_sent_) {
    release(index);
  }
  endings_sent_.clear();
  requests_.clear();
}

void Mailbox::release(std::uint32_t index) {
  places_[index] = {};
  free_.push_back(index);
}

std::size_t Mailbox::write_place(std::uint32_t index, v1::PlayResponse& batch) {
  Place& place = places_[index];
  place.queued = false;
  if (place.ending) {
    *batch.add_endings() = *place.ending;
    endings_sent_.push_back(index);
    return place.ending->ByteSizeLong();
  }
  std::size_t bytes = place.set_up ? 0 : write_setup(index, *batch.add_setups());
  if (place.awaited() && !place.resigned) {
    bytes += write_place_turn(index, place, *batch.mutable_turns());
    requests_.push_back({index, place.hosted->match.open_round()});
  }
  return bytes;
}

std::size_t Mailbox::write_setup(std::uint32_t index, v1::Setup& setup) {
  Place& place = places_[index];
  const Seat seat = place.hosted->match.seat(place.seat);
  place.set_up = true;
  place.gradients = seat.feedback != Feedback::kPayoff && (want_gradients_ || !seat.table);

  write_seat(seat, setup);
  setup.set_seat(index);
  setup.set_match(place.hosted->id);
  setup.set_gradients(place.gradients);
  setup.set_practice(place.hosted->stakes == Stakes::kPractice);
  return setup.ByteSizeLong();
}

void Mailbox::write_notices(v1::PlayResponse& batch) {
  for (std::string& notice : notices_) {
    batch.add_notices(std::move(notice));
  }
  notices_.clear();
  if (const std::size_t dropped = std::exchange(notices_dropped_, 0); dropped > 0) {
    batch.add_notices("and " + counted(dropped, "more notice"));
  }
}

}  // namespace hannan
