#include "hannan/support/stage.h"

#include <gtest/gtest.h>
#include <spdlog/spdlog.h>

#include "hannan/policy/catalog.h"

namespace hannan::testing {

void Wire::send(const v1::PlayResponse& batch) {
  EXPECT_FALSE(parting) << "a batch was sent on a closed connection";
  EXPECT_EQ(answered, batches.size()) << "two batches are in flight";
  batches.push_back(batch);
}

void Wire::close(Parting why, const std::string& words) {
  EXPECT_FALSE(parting) << "a connection was closed twice";
  parting = why;
  reason = words;
}

std::vector<std::vector<Action>> Record::actions() const {
  std::vector<std::vector<Action>> actions;
  actions.reserve(rounds.size());
  for (const Outcome<double>& outcome : rounds) {
    actions.push_back(outcome.moves.actions);
  }
  return actions;
}

Actor& Stage::add(const std::string& name, const std::string& agent) {
  return add(name, agent_factory(agent));
}

Actor& Stage::add(const std::string& name, const AgentFactory& factory) {
  spdlog::set_level(spdlog::level::off);
  Actor& actor = actors_.emplace_back();
  actor.entrant = &host.enroll(name);
  actor.token = host.issue_token(*actor.entrant);
  restart(actor, factory);
  return actor;
}

void Stage::restart(Actor& actor, const AgentFactory& factory) {
  actor.responder = std::make_unique<Responder>(
      factory, [&actor](const std::string& notice) { actor.notices.push_back(notice); });
  reconnect(actor);
}

Wire& Stage::call(const std::string& token, std::uint64_t session) {
  Wire& wire = wires_.emplace_back();
  v1::PlayRequest greeting;
  greeting.mutable_hello()->set_session(session);
  host.connect(wire, token, now);
  host.receive(wire, greeting, now);
  wait({});
  return wire;
}

void Stage::reconnect(Actor& actor) {
  actor.wire = &call(actor.token, actor.responder->session());
}

void Stage::cut(Actor& actor) {
  host.disconnect(*actor.wire);
  actor.wire->parting = Parting::kComeBack;
  wait({});
}

Record& Stage::start(const std::shared_ptr<const Game>& game, const Rules& rules,
                     const std::vector<Actor*>& seats, Stakes stakes) {
  Record& record = records_.emplace_back();
  MatchPlan plan{.match = Match(make_round(game, rules)), .stakes = stakes};
  for (const Actor* actor : seats) {
    plan.entrants.push_back(actor->entrant);
  }
  plan.on_round = [&record](const Match& match) { record.rounds.push_back(match.round().last()); };
  plan.on_end = [&record](const MatchEnd& end) {
    EXPECT_FALSE(std::exchange(record.ended, true)) << "a match ended twice";
    record.failure = end.failure;
    for (std::size_t seat = 0; seat < end.hosted.sitters.size(); ++seat) {
      record.scores.push_back(end.hosted.match.score(seat));
      record.missed_moves.push_back(end.hosted.match.missed_moves(seat));
    }
  };
  record.id = host.floor().start(std::move(plan));
  wait({});
  return record;
}

std::optional<v1::PlayRequest> Stage::think(Actor& actor) {
  const Wire& wire = *actor.wire;
  if (wire.parting || wire.answered == wire.batches.size()) {
    return std::nullopt;
  }
  v1::PlayRequest answer;
  actor.responder->answer(wire.batches.back(), answer);
  return answer;
}

bool Stage::send(Actor& actor, const v1::PlayRequest& answer) {
  actor.wire->answered = std::max<std::size_t>(actor.wire->answered, answer.batch());
  const bool read_at_once = host.receive(*actor.wire, answer, now);
  wait({});
  return read_at_once;
}

bool Stage::answer(Actor& actor) {
  const std::optional<v1::PlayRequest> answer = think(actor);
  if (answer) {
    send(actor, *answer);
  }
  return answer.has_value();
}

void Stage::play(const std::vector<Actor*>& actors) {
  for (bool anyone_answered = true; std::exchange(anyone_answered, false);) {
    for (Actor* actor : actors) {
      anyone_answered = answer(*actor) || anyone_answered;
    }
  }
}

void Stage::wait(Duration duration) {
  const Time end = now + duration;
  for (Time due = host.advance(now); due <= end; due = host.advance(now)) {
    now = std::max(now, due);
  }
  now = end;
}

}  // namespace hannan::testing
