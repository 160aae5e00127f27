#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

// What the parts of a web server share: one event loop, on whose thread all of them live.

namespace hannan::web {

namespace asio = boost::asio;
using boost::system::error_code;

using Clock = std::chrono::steady_clock;
using Task = std::function<void()>;

// Asio's default executor is type-erased, which is slower to run and much slower to compile.
using Loop = asio::io_context::executor_type;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Loop>;

/// Text that many connections may be sending.
using Bytes = std::shared_ptr<const std::string>;

inline Bytes share(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

/// Replaces what the timer was to do.
inline void set_alarm(Timer& timer, Clock::duration delay, Task task) {
  timer.expires_after(delay);
  timer.async_wait([task = std::move(task)](const error_code& cancelled) {
    if (!cancelled) {
      task();
    }
  });
}

/// Runs `work` on one of the threads, and then what it returns on the loop, which waits for that.
inline void offload(const Loop& loop, asio::thread_pool& threads, std::function<Task()> work) {
  asio::post(threads, [work = std::move(work), busy = asio::make_work_guard(loop)] {
    asio::post(busy.get_executor(), work());
  });
}

}  // namespace hannan::web
