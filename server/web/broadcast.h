#pragma once

#include <atomic>
#include <set>

#include "hannan/web/loop.h"
#include "hannan/web/web_server.h"

namespace hannan::web {

class Viewer {
 public:
  /// The broadcast's snapshot may have changed. This must not add or remove a viewer.
  virtual void catch_up() = 0;

 protected:
  ~Viewer() = default;
};

/// Makes a site's snapshots while anyone is watching, one for all, at a pace that the machine and
/// the network can bear.
class Broadcast {
 public:
  Broadcast(const Loop& loop, const Site& site) : site_(site), tick_(loop) {}

  void add(Viewer& viewer);
  void remove(Viewer& viewer);

  /// Makes a snapshot now, or as soon as the one in the making is done.
  void refresh();

  /// Makes a last snapshot, and calls `then` when the viewers have been told of it.
  void close(Task then);

  /// Null until the first has been made.
  const Bytes& snapshot() const { return snapshot_; }
  bool is_over() const { return is_over_; }

  /// When the last viewer left: the earliest time if none has come, and the latest if one is still
  /// there. Any thread may call this.
  Clock::time_point watched_until() const { return watched_until_; }

 private:
  void publish(Bytes made, Clock::duration work, bool is_last);

  const Site& site_;
  std::set<Viewer*> viewers_;
  std::atomic<Clock::time_point> watched_until_ = Clock::time_point::min();
  Bytes snapshot_;
  Task on_closed_;  ///< Null until it is closing.
  bool is_ticking_ = false;
  bool is_making_ = false;
  bool is_wanted_again_ = false;
  bool is_over_ = false;
  Timer tick_;
  asio::thread_pool thread_{1};
};

}  // namespace hannan::web
