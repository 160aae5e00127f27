#include "hannan/match/match.h"

#include <algorithm>
#include <utility>

#include "hannan/math/random.h"

namespace hannan {

Match::Match(std::unique_ptr<Round<double>> round)
    : round_(std::move(round)), seats_(round_->game().seats()), awaited_(seats_.size()) {}

bool Match::submit(std::size_t seat, const Move& move) {
  round_->submit(seat, move);
  seats_[seat].moved_in = open_round();
  if (--awaited_ > 0) {
    return false;
  }
  close();
  return true;
}

bool Match::substitute(std::size_t seat) {
  // A stream for each round, so that one miss does not change the moves made for later ones.
  Random random(round_->rules().seed.derive("substitute", seat).derive("round", open_round()));
  const Seat own = round_->seat(seat);
  seats_[seat].missed_open = true;
  if (own.concave) {
    return submit(seat, {.point = random_point(own.concave->set, random)});
  }
  return submit(seat, {.action = random.below(own.actions())});
}

double Match::score(std::size_t seat) const {
  const auto rounds = static_cast<double>(round_->last().round);
  return seats_[seat].total_score / std::max(1.0, rounds);
}

void Match::close() {
  round_->close();
  awaited_ = seats_.size();
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    SeatState& state = seats_[seat];
    state.missed_last = std::exchange(state.missed_open, false);
    if (state.missed_last) {
      ++state.missed_moves;
      state.total_score += round_->game().range(seat).low;
    } else {
      state.total_score += round_->last().payoffs[seat];
    }
  }
}

}  // namespace hannan
