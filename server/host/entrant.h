#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "hannan/host/link.h"
#include "hannan/host/mailbox.h"
#include "hannan/match/time_bank.h"

namespace hannan {

/// The holder of one token: its seats, its clock and its connection, each of which may outlive the
/// others. It keeps one batch in flight. Others may read it; only the `Host` changes it.
class Entrant {
 public:
  /// A house agent runs beside the referee, and is never timed.
  Entrant(std::string name, const TimeControl& control, bool house);

  const std::string& name() const { return name_; }
  bool house() const { return house_; }
  Link* link() const { return link_; }

  /// Connected by a process that will stay for real matches.
  bool present() const { return link_ != nullptr && !practising; }

  /// Identifies the process that holds the token. 0 until one has connected.
  std::uint64_t session() const { return session_; }

  /// How long its latest answer took, network included.
  Duration latency() const { return latency_; }

  const Mailbox& mailbox() const { return mailbox_; }
  Mailbox& mailbox() { return mailbox_; }
  const TimeBank& clock() const { return clock_; }
  TimeBank& clock() { return clock_; }

  /// The last batch sent on this connection.
  std::uint64_t batch() const { return batch_; }
  bool owes_answer() const { return sent_at_.has_value(); }

  /// When it was first found to have untimed matches and no connection.
  std::optional<Time> absent_since() const { return absent_since_; }

  void attach(Link& link, std::uint64_t session, bool want_gradients);
  void detach();

  /// Sends what is new, if a batch may be sent, and keeps the clock running for every move that a
  /// timed match is waiting for. `batch` is room to work in.
  void flush(Time now, v1::PlayResponse& batch);

  /// The batch in flight has been answered.
  void answered(Time now);

  std::string token_digest;  ///< Empty while it has no token.
  /// The session that its process brought from an earlier referee, or 0. The process presents it
  /// until a welcome reaches it.
  std::uint64_t brought_session = 0;
  std::uint64_t missed_moves = 0;
  bool practising = false;  ///< Its latest process came to practise, and then leaves.
  bool revoked = false;
  bool dismissed = false;  ///< To be sent away once it has heard all its news.
  bool touched = false;    ///< On the host's list of entrants to flush.

 private:
  void send(Time now, v1::PlayResponse& batch);
  bool is_timed(const Place& place) const;
  void time_requests(Time now, v1::PlayResponse& batch);
  void time_unsent_turns(Time now);

  std::string name_;
  bool house_;
  Mailbox mailbox_;
  TimeBank clock_;
  Link* link_ = nullptr;
  std::uint64_t session_ = 0;
  std::uint64_t batch_ = 0;
  std::optional<Time> sent_at_;
  std::optional<Time> absent_since_;
  Duration latency_{};
  bool may_owe_unsent_moves_ = false;  ///< Whether the clock may cover more than the last batch.
};

}  // namespace hannan
