#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "hannan/match/agent.h"
#include "hannan/v1/referee.pb.h"
#include "hannan/wire/turns.h"

namespace hannan {

/// The agent's half of the protocol, with no connection: it answers batches, by an agent for each
/// seat. It outlives connections, so that play resumes exactly where it was cut.
///
/// An agent that throws resigns its own seat and no other.
class Responder {
 public:
  /// `report` gets the referee's notices, and a sentence for each agent that throws.
  Responder(AgentFactory make_agent, std::function<void(const std::string&)> report);

  /// For `Hello.session`.
  std::uint64_t session() const { return session_; }

  /// Overwrites `answer`. Throws a ProtocolError if the batch is malformed.
  void answer(const v1::PlayResponse& batch, v1::PlayRequest& answer);

 private:
  struct Holding {
    OutcomeShape shape;
    std::uint64_t match = 0;
    std::unique_ptr<Agent> agent = nullptr;  ///< Null once it has thrown.
    std::uint64_t observed_round = 0;
    std::uint64_t moved_round = 0;
    Move move = {};  ///< Sent again if its turn repeats.
  };

  void set_up(const v1::Setup& setup, v1::PlayRequest& answer);
  void share_table(Seat& seat);
  void take_turns(const v1::Turns& turns, v1::PlayRequest& answer);
  void end(const v1::Ending& ending, v1::PlayRequest& answer);
  void observe(TurnReader& reader, std::uint64_t round, Holding& holding, v1::PlayRequest& answer);
  Holding* find(std::uint32_t seat);

  template <class Call>
  void guarded(Holding& holding, v1::PlayRequest& answer, Call call);

  AgentFactory make_agent_;
  std::function<void(const std::string&)> report_;
  std::uint64_t session_ = 0;
  std::vector<std::unique_ptr<Holding>> seats_;
  std::vector<std::weak_ptr<const PayoffTable>> recent_tables_;
};

}  // namespace hannan
