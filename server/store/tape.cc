#include "hannan/store/tape.h"

#include <utility>

#include "hannan/wire/cursor.h"

namespace hannan {
namespace {

/// An installment is full at this many numbers. Every match in play holds one.
constexpr int kNumbersInInstallment = 1'000;

}  // namespace

std::vector<SeatResult> results_of(const Match& match) {
  std::vector<SeatResult> results;
  for (const SeatSummary& own : match.round().summary().uniform.seats) {
    const std::size_t seat = results.size();
    results.push_back(
        {match.score(seat), own.regrets.external, own.regrets.swap, match.missed_moves(seat)});
  }
  return results;
}

Tape::Tape(std::shared_ptr<Scribe> scribe, std::size_t match)
    : scribe_(std::move(scribe)), open_{.match = match} {}

void Tape::record(const Match& match) {
  const Outcome<double>& outcome = match.round().last();
  v1::StoredRounds& stored = open_.rounds;
  for (const Action action : outcome.moves.actions) {
    stored.add_actions(action);
  }
  for (const double number : outcome.moves.points.flat()) {
    stored.add_points(number);
  }
  const std::size_t seats = outcome.payoffs.size();
  for (std::size_t seat = 0; seat < seats; ++seat) {
    if (match.missed_last(seat)) {
      stored.add_missed(stored.rounds() * seats + seat);
    }
  }
  stored.set_rounds(stored.rounds() + 1);

  if (match.round().finished()) {
    open_.results = results_of(match);
  } else if (stored.actions_size() + stored.points_size() < kNumbersInInstallment) {
    return;
  }
  scribe_->add(std::exchange(open_, {.match = open_.match, .first_round = outcome.round + 1}));
}

void replay(const v1::StoredRounds& stored, Match& match,
            const std::function<void(const Match&)>& on_round) try {
  Cursor actions("actions", stored.actions());
  Cursor points("points", stored.points());
  Cursor missed("missed", stored.missed());
  const std::span<const std::size_t> counts = match.round().game().action_counts();
  const bool is_mixed = match.round().rules().feedback == Feedback::kMixed;
  for (std::uint64_t round = 0; round < stored.rounds(); ++round) {
    if (match.round().finished()) {
      throw Failure("more rounds are stored than the match had");
    }
    for (std::size_t seat = 0; seat < counts.size(); ++seat) {
      const Move move =
          is_mixed ? Move{.point = points.take(counts[seat])} : Move{.action = actions.take()};
      if (missed.take_if(round * counts.size() + seat)) {
        match.submit_missed(seat, move);
      } else {
        match.submit(seat, move);
      }
    }
    on_round(match);
  }
} catch (const InvalidMove& invalid) {
  throw Failure("a stored move is invalid: {}", invalid.what());
}

}  // namespace hannan
