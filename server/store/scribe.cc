#include "hannan/store/scribe.h"

#include <utility>

namespace hannan {
namespace {

constexpr std::size_t kMostWaiting = 4'096;

}  // namespace

Scribe::Scribe(const std::filesystem::path& database, std::int64_t event, Runner runner,
               Listener listener)
    : event_(event), runner_(std::move(runner)), listener_(std::move(listener)), store_(database) {}

void Scribe::add(Installment installment) {
  std::unique_lock lock(waiting_mutex_);
  if (closed_) {
    return;
  }
  waiting_.push_back(std::move(installment));
  if (waiting_.size() == 1) {
    runner_([self = shared_from_this()] { self->write_waiting(); });
  } else if (waiting_.size() >= kMostWaiting) {
    lock.unlock();
    write_waiting();
  }
}

void Scribe::close() {
  stop_taking();
  write_waiting();
}

void Scribe::write_waiting() {
  const std::scoped_lock lock(store_mutex_);
  std::vector<Installment> batch = take_waiting();
  if (batch.empty()) {
    return;
  }
  try {
    store_.append(event_, batch);
    std::erase_if(batch, [](const Installment& part) { return part.results.empty(); });
    listener_.on_stored(std::move(batch));
  } catch (const std::exception& error) {
    // A later installment would finish a match whose earlier rounds are lost.
    stop_taking();
    take_waiting();
    listener_.on_failure(error.what());
  }
}

std::vector<Installment> Scribe::take_waiting() {
  const std::scoped_lock lock(waiting_mutex_);
  return std::exchange(waiting_, {});
}

void Scribe::stop_taking() {
  const std::scoped_lock lock(waiting_mutex_);
  closed_ = true;
}

}  // namespace hannan
