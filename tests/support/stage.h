#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hannan/host/host.h"
#include "hannan/wire/responder.h"

namespace hannan::testing {

/// A connection that keeps what the host does to it.
struct Wire final : Link {
  void send(const v1::PlayResponse& batch) override;
  void close(Parting why, const std::string& words) override;

  std::vector<v1::PlayResponse> batches;
  std::size_t answered = 0;
  std::optional<Parting> parting;
  std::string reason;
};

/// An agent's process, which does nothing until the test says so.
struct Actor {
  Entrant* entrant = nullptr;
  std::string token;
  std::unique_ptr<Responder> responder;
  Wire* wire = nullptr;  ///< The latest connection.
  std::vector<std::string> notices;
};

/// What became of a match.
struct Record {
  MatchId id = 0;
  std::vector<Outcome<double>> rounds;
  bool ended = false;
  std::string failure;
  std::vector<double> scores;
  std::vector<std::uint64_t> missed_moves;

  std::vector<std::vector<Action>> actions() const;
};

/// A host on a clock that the test turns, with the real agents' half of the protocol.
class Stage {
 public:
  explicit Stage(const TimeControl& control = {}) : host(control) {}

  /// Enrols an entrant, and connects a process that plays by a catalog spec or a factory.
  Actor& add(const std::string& name, const std::string& agent);
  Actor& add(const std::string& name, const AgentFactory& factory);

  /// Replaces the actor's process by a new one, which connects.
  void restart(Actor& actor, const AgentFactory& factory);

  /// Opens a connection with a token, and says hello.
  Wire& call(const std::string& token, std::uint64_t session = 0);
  void reconnect(Actor& actor);
  void cut(Actor& actor);

  Record& start(const std::shared_ptr<const Game>& game, const Rules& rules,
                const std::vector<Actor*>& seats, Stakes stakes);

  /// The answer to the actor's open batch, not yet sent. Nothing if no batch is open.
  static std::optional<v1::PlayRequest> think(Actor& actor);

  /// Returns whether the host would read the connection's next message at once.
  bool send(Actor& actor, const v1::PlayRequest& answer);

  /// Thinks and sends. Returns whether there was a batch to answer.
  bool answer(Actor& actor);

  /// These actors answer until none has a batch, with no time passing.
  void play(const std::vector<Actor*>& actors);

  /// Turns the clock, waking the host whenever it has asked to be woken.
  void wait(Duration duration);

  Host host;
  Time now;

 private:
  std::deque<Wire> wires_;
  std::deque<Actor> actors_;
  std::deque<Record> records_;
};

}  // namespace hannan::testing
