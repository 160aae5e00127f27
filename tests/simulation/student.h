#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hannan/math/random.h"
#include "hannan/wire/responder.h"
#include "ledger.h"
#include "manual_referee.h"

namespace hannan::testing {

/// An entrant's process and its connections. A message moves only when the simulation says so, and
/// a connection that the student has left may still deliver what was on its way to the host.
class Student {
 public:
  Student(std::string name, const std::string& agent, Ledger& ledger);

  const std::string& name() const { return name_; }
  const std::string& notices() const { return notices_; }

  /// A new referee has taken the place of the last, and has none of its connections.
  void turn_to(ManualReferee& referee);

  /// Lets one message arrive, or reconnects if there is no connection. Returns false if there is
  /// nothing to do.
  bool step();

  // What a network does.
  void leave_connection();
  void lose_connection();
  void deliver_late(Random<>& random);
  void repeat_answer(Random<>& random);

  // What an agent does.
  void restart();
  void spoil_answer(Random<>& random);

 private:
  struct Line final : Link {
    Line(Ledger& ledger, const Floor& floor) : tap(ledger, floor) {}
    void send(const v1::PlayResponse& batch) override;
    void close(Parting why, const std::string& reason) override;

    Ledger::Tap tap;
    std::optional<v1::PlayResponse> to_student;
    std::deque<v1::PlayRequest> to_host;
    std::vector<v1::PlayRequest> delivered;
    std::uint64_t unanswered = 0;  ///< The number of the batch in flight, or 0.
    std::optional<Parting> parting;
    bool dead = false;  ///< The host has closed it, or has seen it break.
  };

  void dial();
  void hear_parting(Parting parting);
  void deliver_next(Line& line);
  void deliver(Line& line, const v1::PlayRequest& request);
  const std::string& token() const { return referee_->keyring.tokens().at(name_); }

  std::string name_;
  std::string notices_;
  AgentFactory factory_;
  Ledger& ledger_;
  ManualReferee* referee_ = nullptr;
  std::unique_ptr<Responder> responder_;
  std::deque<Line> lines_;
  Line* line_ = nullptr;  ///< The one that the process uses.
};

}  // namespace hannan::testing
