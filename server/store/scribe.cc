#include "hannan/store/scribe.h"

#include <utility>

namespace hannan {
namespace {

constexpr std::size_t kMostWaiting = 4'096;

}  // namespace

Scribe::Scribe(const std::filesystem::path& database, std::int64_t event, Listener listener)
    : store_(database),
      event_(event),
      listener_(std::move(listener)),
      thread_([this] { write_until_closed(); }) {}

void Scribe::add(Installment installment) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return closed_ || waiting_.size() < kMostWaiting; });
  if (!closed_) {
    waiting_.push_back(std::move(installment));
    changed_.notify_all();
  }
}

void Scribe::close() {
  {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) {
    thread_.join();
  }
}

std::vector<Installment> Scribe::take_waiting() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
  changed_.notify_all();
  return std::exchange(waiting_, {});
}

void Scribe::write_until_closed() {
  try {
    for (auto batch = take_waiting(); !batch.empty(); batch = take_waiting()) {
      store_.append(event_, batch);
      std::erase_if(batch, [](const Installment& part) { return part.results.empty(); });
      listener_.on_stored(std::move(batch));
    }
  } catch (const std::exception& error) {
    listener_.on_failure(error.what());
    // Those who add must not wait for room that will never come.
    while (!take_waiting().empty()) {
    }
  }
}

}  // namespace hannan
