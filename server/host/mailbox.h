#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hannan/host/hosted_match.h"
#include "hannan/v1/referee.pb.h"

namespace hannan {

/// One seat of one match, from its entrant's side. Its index is `Setup.seat` on the wire.
struct Place {
  HostedMatch* hosted = nullptr;  ///< Null once the match is over.
  std::size_t seat = 0;
  std::uint64_t due_round = 0;  ///< The round whose move the entrant's clock is running for.
  bool queued = false;
  bool set_up = false;     ///< Whether the current connection has had the set-up.
  bool gradients = false;  ///< What that set-up promised.
  bool resigned = false;
  std::unique_ptr<v1::Ending> ending = nullptr;  ///< Kept until it is acknowledged.

  bool awaited() const { return hosted != nullptr && !hosted->held && hosted->match.awaits(seat); }
  bool is_due() const { return awaited() && due_round == hosted->match.open_round(); }
};

/// An entrant's seats, and what it has yet to be told about them.
///
/// It queues seats, not messages, and writes each batch from the matches as they stand. So an
/// entrant that never reads costs a fixed amount for each seat, and resuming is just queueing every
/// seat again.
class Mailbox {
 public:
  struct Request {
    std::uint32_t place;
    std::uint64_t round;
  };

  /// Returns the new place's index.
  std::uint32_t add(HostedMatch& hosted, std::size_t seat);

  /// Queues a place's turn.
  void wake(std::uint32_t index);

  /// Takes a place out of its match, and queues its ending with the last outcome added.
  void end(std::uint32_t index, v1::Ending ending);

  /// Queues a sentence for the agent's author. Past a few dozen, they are only counted.
  void notify(std::string notice);

  /// Forgets the matches that are over, which a new process never knew. Call `restart` next.
  void drop_endings();

  /// A new connection knows nothing, and its first batch will have this welcome.
  void restart(v1::Welcome welcome, bool want_gradients);

  bool has_news() const { return welcome_ || !queue_.empty() || !notices_.empty(); }

  /// Overwrites `batch` with as much of the news as fits.
  void compose(v1::PlayResponse& batch);

  /// The moves that the last batch asked for.
  std::span<const Request> requests() const { return requests_; }

  /// The last batch has been answered, so the places that it ended can be used again.
  void acknowledge();

  /// Null unless the entrant holds this place.
  Place* find(std::uint32_t index) {
    const bool held =
        index < places_.size() && (places_[index].hosted != nullptr || places_[index].ending);
    return held ? &places_[index] : nullptr;
  }

  /// Every place, some of them free.
  std::span<Place> places() { return places_; }

  std::size_t held() const { return places_.size() - free_.size(); }
  std::size_t matches() const { return matches_; }
  std::size_t timed_matches() const { return timed_matches_; }
  std::size_t untimed_matches() const { return matches_ - timed_matches_; }

 private:
  void release(std::uint32_t index);
  std::size_t write_place(std::uint32_t index, v1::PlayResponse& batch);
  std::size_t write_setup(std::uint32_t index, v1::Setup& setup);
  void write_notices(v1::PlayResponse& batch);

  std::vector<Place> places_;
  std::vector<std::uint32_t> free_;
  std::deque<std::uint32_t> queue_;
  std::vector<Request> requests_;
  std::vector<std::uint32_t> endings_sent_;
  std::vector<std::string> notices_;
  std::size_t notices_dropped_ = 0;
  std::optional<v1::Welcome> welcome_;
  bool want_gradients_ = false;
  std::size_t matches_ = 0;
  std::size_t timed_matches_ = 0;
};

}  // namespace hannan
