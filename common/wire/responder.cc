#include "hannan/wire/responder.h"

#include <utility>

#include "hannan/text/words.h"
#include "hannan/wire/limits.h"
#include "hannan/wire/moves.h"
#include "hannan/wire/setup.h"

namespace hannan {
namespace {

constexpr std::size_t kRecentTables = 16;

/// Empties an answer but keeps its arrays' memory, which `Clear` on the whole would free.
void recycle(v1::PlayRequest& answer) {
  answer.mutable_moves()->Clear();
  answer.clear_resigned_seats();
  answer.clear_resign_reason();
}

}  // namespace

Responder::Responder(AgentFactory make_agent, std::function<void(const std::string&)> report)
    : make_agent_(std::move(make_agent)), report_(std::move(report)) {}

void Responder::answer(const v1::PlayResponse& batch, v1::PlayRequest& answer) {
  recycle(answer);
  answer.set_batch(batch.batch());
  if (batch.has_welcome() && batch.welcome().session() != session_) {
    session_ = batch.welcome().session();
    seats_.clear();
  }
  for (const v1::Setup& setup : batch.setups()) {
    set_up(setup, answer);
  }
  take_turns(batch.turns(), answer);
  for (const v1::Ending& ending : batch.endings()) {
    end(ending, answer);
  }
  for (const std::string& notice : batch.notices()) {
    report_(printable(notice));
  }
}

template <class Call>
void Responder::guarded(Holding& holding, v1::PlayRequest& answer, Call call) {
  try {
    call();
  } catch (const std::exception& error) {
    holding.agent.reset();
    answer.set_resign_reason(printable(error.what()));
    report_(fmt::format("match {}: the agent resigned: {}", holding.match, answer.resign_reason()));
  }
}

void Responder::set_up(const v1::Setup& setup, v1::PlayRequest& answer) {
  if (const Holding* held = find(setup.seat()); held && held->match == setup.match()) {
    return;
  }
  if (setup.seat() >= kMaxSeatsHeld) {
    throw ProtocolError("seat {} is over the limit of {}", setup.seat(), kMaxSeatsHeld);
  }
  seats_.resize(std::max<std::size_t>(seats_.size(), setup.seat() + 1));
  auto& holding = seats_[setup.seat()];
  Seat seat = read_seat(setup);
  share_table(seat);
  holding = std::make_unique<Holding>(
      Holding{.shape = OutcomeShape(seat, setup.gradients()), .match = setup.match()});
  guarded(*holding, answer, [&] { holding->agent = make_agent_(holding->shape.seat); });
}

// Thousands of matches often have one game, and one copy of its table stays in the caches.
void Responder::share_table(Seat& seat) {
  if (!seat.table) {
    return;
  }
  for (const auto& recent : recent_tables_) {
    if (const auto table = recent.lock(); table && *table == *seat.table) {
      seat.table = table;
      return;
    }
  }
  if (recent_tables_.size() == kRecentTables) {
    recent_tables_.erase(recent_tables_.begin());
  }
  recent_tables_.emplace_back(seat.table);
}

void Responder::take_turns(const v1::Turns& turns, v1::PlayRequest& answer) {
  for (TurnReader reader(turns); !reader.done();) {
    const TurnReader::Turn turn = reader.next();
    Holding* holding = find(turn.seat);
    if (!holding) {
      throw ProtocolError("a turn came for seat {}, which has had no set-up", turn.seat);
    }
    observe(reader, turn.round, *holding, answer);
    if (holding->agent && holding->moved_round < turn.round) {
      holding->moved_round = turn.round;
      guarded(*holding, answer, [&] { holding->move = holding->agent->act(); });
    }
    if (holding->agent) {
      write_move(turn.seat, turn.round, holding->move, *answer.mutable_moves());
    } else {
      answer.add_resigned_seats(turn.seat);
    }
  }
}

void Responder::end(const v1::Ending& ending, v1::PlayRequest& answer) {
  Holding* holding = find(ending.seat());
  if (!holding) {
    return;
  }
  if (TurnReader reader(ending.last_turn()); !reader.done()) {
    const std::uint64_t round = reader.next().round;
    observe(reader, round, *holding, answer);
  }
  seats_[ending.seat()].reset();
}

void Responder::observe(TurnReader& reader, std::uint64_t round, Holding& holding,
                        v1::PlayRequest& answer) {
  if (round <= 1) {
    return;
  }
  View view = reader.outcome(holding.shape);
  if (holding.agent && view.round > holding.observed_round) {
    holding.observed_round = view.round;
    // A restarted process sees a round that its predecessor played.
    view.substituted = view.substituted || holding.moved_round != view.round;
    guarded(holding, answer, [&] { holding.agent->observe(view); });
  }
}

Responder::Holding* Responder::find(std::uint32_t seat) {
  return seat < seats_.size() ? seats_[seat].get() : nullptr;
}

}  // namespace hannan
