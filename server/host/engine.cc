#include "hannan/host/engine.h"

#include <algorithm>
#include <list>
#include <thread>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

namespace hannan {

namespace asio = boost::asio;
using boost::system::error_code;

struct Engine::Loop {
  explicit Loop(const TimeControl& control) : host(control) {}

  Time read_clock() {
    const Time before = std::exchange(real_time, Time::clock::now());
    host_time += std::min(real_time - before, kLongestStep);
    return host_time;
  }

  /// Advances the host, and makes sure that the loop wakes by `latest` and when the host asks. It
  /// also wakes often enough that waiting is not taken for a stall.
  void settle(Time latest) {
    const Time now = read_clock();
    const Duration wait = std::min(host.advance(now) - now, kLongestStep / 2);
    const Time due = std::min(real_time + wait, latest);
    if (due < alarm_at) {
      alarm_at = due;
      alarm.expires_at(due);
      alarm.async_wait([this](const error_code& cancelled) {
        if (!cancelled) {
          alarm_at = Time::max();
        }
      });
    }
  }

  void await_signal(asio::signal_set& signal, Task task) {
    signal.async_wait([this, &signal, task = std::move(task)](const error_code& cancelled, int) {
      if (!cancelled) {
        await_signal(signal, task);
        task();
      }
    });
  }

  Host host;
  Time real_time = Time::clock::now();
  Time host_time = real_time;
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> never_idle{io.get_executor()};
  asio::steady_timer alarm{io};
  Time alarm_at = Time::max();
  std::list<asio::signal_set> signals;
  asio::thread_pool disk{1};
  asio::thread_pool beside{1};
};

Engine::Engine(const TimeControl& control) : loop_(std::make_unique<Loop>(control)) {}

Engine::~Engine() = default;

Host& Engine::host() {
  return loop_->host;
}

Time Engine::now() {
  return loop_->read_clock();
}

void Engine::post(Task task) {
  asio::post(loop_->io, std::move(task));
}

void Engine::after(Duration delay, Task task) {
  const auto timer = std::make_shared<asio::steady_timer>(loop_->io, delay);
  timer->async_wait([timer, task = std::move(task)](const error_code&) { task(); });
}

void Engine::on_signal(int signal, Task task) {
  loop_->await_signal(loop_->signals.emplace_back(loop_->io, signal), std::move(task));
}

void Engine::offload(Task task) {
  asio::post(loop_->beside, std::move(task));
}

void Engine::write_behind(Task task) {
  asio::post(loop_->disk, std::move(task));
}

bool Engine::run_until(const std::function<bool()>& done, Time deadline) {
  while (true) {
    loop_->settle(deadline);
    if (const bool is_done = done(); is_done || loop_->real_time >= deadline) {
      return is_done;
    }
    loop_->io.run_one();
  }
}

void Engine::run_beside(const Task& work) {
  bool is_done = false;
  const std::jthread worker([&] {
    work();
    post([&] { is_done = true; });
  });
  run_until([&] { return is_done; });
}

}  // namespace hannan
