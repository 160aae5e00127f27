#include "hannan/match/time_bank.h"

#include <algorithm>

namespace hannan {

void TimeBank::start(Time now, std::size_t moves) {
  moves_ = started_ ? std::max(moves_, moves) : moves;
  started_ = started_.value_or(now);
}

void TimeBank::stop(Time now) {
  if (started_) {
    bank_ -= std::clamp(now - *started_ - allowance(), Duration::zero(), bank_);
  }
  started_.reset();
  forgive();
}

void TimeBank::expire() {
  bank_ = Duration::zero();
  started_.reset();
  ++misses_;
}

std::optional<Time> TimeBank::deadline() const {
  if (!started_) {
    return std::nullopt;
  }
  return *started_ + allowance() + bank_;
}

Duration TimeBank::allowance() const {
  return control_.base + control_.per_move * static_cast<Duration::rep>(moves_);
}

}  // namespace hannan
