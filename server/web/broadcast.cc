#include "hannan/web/broadcast.h"

#include <algorithm>
#include <utility>

#include "hannan/web/exchange.h"

namespace hannan::web {
namespace {

/// Viewers share the processors and the Wi-Fi with the agents. So between snapshots the server
/// rests many times as long as the last one took to make, and long enough for a megabyte a second.
constexpr int kRestOverWork = 40;
constexpr std::chrono::microseconds kRestForEachByte{1};
constexpr Clock::duration kLongestRest = std::chrono::seconds(5);

}  // namespace

void Broadcast::add(Viewer& viewer) {
  viewers_.insert(&viewer);
  watched_until_ = Clock::time_point::max();
  if (!is_ticking_) {
    refresh();
  }
}

void Broadcast::remove(Viewer& viewer) {
  if (viewers_.erase(&viewer) > 0 && viewers_.empty()) {
    watched_until_ = Clock::now();
  }
}

void Broadcast::refresh() {
  if (is_making_) {
    is_wanted_again_ = true;
    return;
  }
  const bool is_last = on_closed_ != nullptr;
  is_ticking_ = is_making_ = !viewers_.empty();
  if (!is_making_) {
    snapshot_.reset();
    if (is_last) {
      on_closed_();
    }
    return;
  }
  offload(tick_.get_executor(), thread_, [this, is_last] {
    const Clock::time_point began = Clock::now();
    const Bytes made = share(snapshot_event(site_));
    return [this, made, work = Clock::now() - began, is_last] { publish(made, work, is_last); };
  });
}

void Broadcast::close(Task then) {
  on_closed_ = std::move(then);
  tick_.cancel();
  refresh();
}

void Broadcast::publish(Bytes made, Clock::duration work, bool is_last) {
  is_making_ = false;
  is_over_ = is_last;
  Clock::duration rest = kRestOverWork * work;
  if (!snapshot_ || *made != *snapshot_) {
    snapshot_ = std::move(made);
    const auto bytes = static_cast<std::int64_t>(snapshot_->size() * viewers_.size());
    rest = std::max<Clock::duration>(rest, bytes * kRestForEachByte);
  }
  std::ranges::for_each(viewers_, &Viewer::catch_up);

  if (is_last) {
    on_closed_();
  } else if (std::exchange(is_wanted_again_, false)) {
    refresh();
  } else {
    set_alarm(tick_, std::clamp<Clock::duration>(rest, site_.pace, kLongestRest),
              [this] { refresh(); });
  }
}

}  // namespace hannan::web
