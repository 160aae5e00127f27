#include "hannan/match/match.h"

#include <algorithm>
#include <utility>

#include "hannan/match/finite_round.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {

namespace {

/// Every player's table, or nothing unless together they are as small as one seat's may be.
std::vector<std::shared_ptr<const PayoffTable>> small_tables(const Game& game) {
  const auto* finite = dynamic_cast<const FiniteGame*>(&game);
  if (finite == nullptr || !finite->table(0) ||
      finite->table(0)->profiles() * game.seats() > kMaxSharedProfiles) {
    return {};
  }
  return {finite->tables().begin(), finite->tables().end()};
}

}  // namespace

Match::Match(std::unique_ptr<Round<double>> round, const Twists& twists)
    : round_(std::move(round)),
      seats_(round_->game().seats()),
      awaited_(seats_.size()),
      twists_(twists) {
  if (twists.is_public && small_tables(round_->game()).empty()) {
    throw InputError("only a game with a table of at most {} payoffs can be public",
                     with_commas(kMaxSharedProfiles));
  }
}

Seat Match::seat(std::size_t index) const {
  Seat seat = round_->seat(index);
  seat.rounds = twists_.announced_rounds.value_or(seat.rounds);
  if (twists_.is_public) {
    seat.public_tables = small_tables(round_->game());
  }
  return seat;
}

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
  if (own.concave) {
    return submit_missed(seat, {.point = random_point(own.concave->set, random)});
  }
  return submit_missed(seat, {.action = random.below(own.actions())});
}

bool Match::submit_missed(std::size_t seat, const Move& move) {
  seats_[seat].missed_open = true;
  return submit(seat, move);
}

double Match::last_score(std::size_t seat) const {
  return missed_last(seat) ? round_->game().range(seat).low : round_->last().payoffs[seat];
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
    state.missed_moves += state.missed_last ? 1 : 0;
    state.total_score += last_score(seat);
  }
}

}  // namespace hannan
