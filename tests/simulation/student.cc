#include "student.h"

#include <utility>

#include <gtest/gtest.h>

namespace hannan::testing {

void Student::Line::send(const v1::PlayResponse& batch) {
  EXPECT_FALSE(dead) << "a batch was sent on a closed connection";
  EXPECT_EQ(std::exchange(unanswered, batch.batch()), 0) << "two batches are in flight";
  tap.note(batch);
  to_student = batch;
}

void Student::Line::close(Parting why, const std::string& /*reason*/) {
  EXPECT_FALSE(std::exchange(dead, true)) << "a connection was closed twice";
  parting = why;
}

Student::Student(std::string name, const std::string& agent, Ledger& ledger)
    : name_(std::move(name)), factory_(agent_factory(agent)), ledger_(ledger) {
  restart();
}

void Student::turn_to(ManualReferee& referee) {
  referee_ = &referee;
  line_ = nullptr;
  lines_.clear();
}

bool Student::step() {
  if (token().empty()) {
    return false;
  }
  if (!line_) {
    dial();
  } else if (!line_->to_host.empty()) {
    deliver_next(*line_);
  } else if (const auto batch = std::exchange(line_->to_student, std::nullopt)) {
    responder_->answer(*batch, line_->to_host.emplace_back());
  } else if (const auto parting = line_->parting) {
    hear_parting(*parting);
  } else {
    return false;
  }
  return true;
}

void Student::leave_connection() {
  line_ = nullptr;
}

void Student::lose_connection() {
  if (Line* line = std::exchange(line_, nullptr)) {
    line->to_host.clear();
  }
}

void Student::deliver_late(Random<>& random) {
  if (lines_.empty()) {
    return;
  }
  Line& line = lines_[lines_.size() - 1 - random.below(std::min<std::size_t>(lines_.size(), 3))];
  if (!line.to_host.empty()) {
    deliver_next(line);
  } else if (&line != line_) {
    line.dead = true;
    referee_->executor.host().disconnect(line);
  }
}

void Student::repeat_answer(Random<>& random) {
  if (line_ && !line_->delivered.empty()) {
    deliver(*line_, line_->delivered[random.below(line_->delivered.size())]);
  }
}

void Student::restart() {
  responder_ = std::make_unique<Responder>(
      factory_, [this](const std::string& notice) { notices_ += notice; });
  leave_connection();
}

void Student::spoil_answer(Random<>& random) {
  if (!line_ || line_->to_host.empty() || line_->to_host.front().moves().seats().empty()) {
    return;
  }
  v1::PlayRequest& answer = line_->to_host.front();
  v1::Moves& moves = *answer.mutable_moves();
  const auto move = static_cast<int>(random.below(moves.seats_size()));
  const std::vector<std::function<void()>> mistakes = {
      [&] { moves.set_actions(move, 7); },
      [&] { moves.set_rounds(move, moves.rounds(move) + 1); },
      [&] { moves.set_rounds(move, moves.rounds(move) - 1); },
      [&] { moves.set_seats(move, moves.seats(0)); },
      [&] { moves.set_seats(move, 1'000); },
      [&] { moves.add_actions(0); },
      [&] { answer.add_resigned_seats(moves.seats(move)); },
      [&] { moves.Clear(); },
  };
  mistakes[random.below(mistakes.size())]();
}

void Student::dial() {
  ManualExecutor& executor = referee_->executor;
  line_ = &lines_.emplace_back(ledger_, executor.host().floor());
  line_->to_host.emplace_back().mutable_hello()->set_session(responder_->session());
  executor.host().connect(*line_, token(), executor.now());
}

// It is the newest process with its token, and keeps to the protocol, so it is never turned away.
void Student::hear_parting(Parting parting) {
  const bool is_over =
      referee_->director.direct({}).status().stage() == v1::TOURNAMENT_STAGE_FINISHED;
  EXPECT_TRUE(parting == Parting::kComeBack || (parting == Parting::kDone && is_over))
      << name_ << " was told to stop, with parting " << static_cast<int>(parting);
  leave_connection();
}

void Student::deliver_next(Line& line) {
  const v1::PlayRequest request = std::move(line.to_host.front());
  line.to_host.pop_front();
  if (!request.has_hello()) {
    line.delivered.push_back(request);
    line.unanswered = 0;
  }
  deliver(line, request);
}

void Student::deliver(Line& line, const v1::PlayRequest& request) {
  if (!line.dead) {
    line.tap.note(request);
  }
  ManualExecutor& executor = referee_->executor;
  executor.host().receive(line, request, executor.now());
  executor.advance();
}

}  // namespace hannan::testing
