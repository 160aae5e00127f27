#include "hannan/web/web_server.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <set>
#include <thread>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include "hannan/text/error.h"
#include "hannan/text/words.h"
#include "hannan/web/exchange.h"

namespace hannan {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Bytes = std::shared_ptr<const std::string>;

// Asio's default executor is type-erased, which is slower to run and much slower to compile.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<tcp, Executor>;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;

constexpr std::size_t kMaxConnections = 1'000;
constexpr std::size_t kMaxConnectionsFromOneAddress = 250;
constexpr std::uint32_t kMaxHeaderBytes = 16'384;
constexpr std::uint64_t kMaxBodyBytes = 1'024;
constexpr std::chrono::seconds kTimeToAsk{5};
constexpr std::chrono::seconds kTimeToRead{60};
constexpr std::chrono::seconds kTimeToLeave{2};
constexpr std::chrono::seconds kTimeToReload{2};

/// Only writing shows that a phone has left the network.
constexpr std::chrono::seconds kLongestSilence{20};

/// Small, or the kernel would queue stale snapshots for a slow viewer.
constexpr int kSendBufferBytes = 65'536;

/// Viewers share the processors and the Wi-Fi with the agents. So between snapshots the server
/// rests many times as long as the last one took to make, and long enough for a megabyte a second.
constexpr int kRestOverWork = 40;
constexpr std::chrono::microseconds kRestForEachByte{1};
constexpr Clock::duration kLongestRest = std::chrono::seconds(5);

Bytes share(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

WebRequest to_request(const http::request<http::string_body>& message) {
  const auto text = [](auto view) { return std::string(view.data(), view.size()); };
  return {.method = text(message.method_string()),
          .target = text(message.target()),
          .host = text(message[http::field::host]),
          .origin = text(message[http::field::origin]),
          .authorization = text(message[http::field::authorization]),
          .body = message.body()};
}

void set_alarm(Timer& timer, Clock::duration delay, std::function<void()> task) {
  timer.expires_after(delay);
  timer.async_wait([task = std::move(task)](const error_code& cancelled) {
    if (!cancelled) {
      task();
    }
  });
}

}  // namespace

/// The listener and its snapshots. Only the atomic and the site are used off its thread.
class WebServer::Loop {
 public:
  using Task = std::function<void()>;

  Loop(const Address& bind, Site served);

  void close();
  void add_viewer(Connection& viewer);
  void forget(Connection& connection);

  /// Makes a snapshot now, or as soon as the one in the making is done.
  void refresh();

  /// Any thread may call this.
  void post(Task task) { asio::post(io_, std::move(task)); }

  void answer_beside(std::function<Task()> work) { offload(answer_threads_, std::move(work)); }

  const Site site;
  const Bytes page = share(page_response(site));
  Address address;
  std::atomic<Clock::time_point> watched_until = Clock::time_point::min();
  Bytes snapshot;
  bool snapshot_is_last = false;

 private:
  /// Runs `work` on another thread, and then what it returns on this one.
  void offload(asio::thread_pool& threads, std::function<Task()> work) {
    asio::post(threads,
               [this, work = std::move(work), busy = asio::make_work_guard(io_)] { post(work()); });
  }

  void give_last_call();
  void accept();
  bool has_room_for(const asio::ip::address& peer) const;
  void publish(Bytes made, Clock::duration work, bool is_last);

  std::set<Connection*> connections_;
  std::set<Connection*> viewers_;
  bool is_ticking_ = false;
  bool is_making_ = false;
  bool is_wanted_again_ = false;
  bool is_closing_ = false;

  asio::io_context io_{1};
  Acceptor acceptor_{io_};
  Timer accept_pause_{io_};
  Timer tick_{io_};
  Timer last_call_{io_};
  asio::thread_pool snapshot_thread_{1};
  asio::thread_pool answer_threads_{4};
  std::thread thread_;
};

/// One request and its answer, which may be a stream of snapshots. Its handlers own it.
class WebServer::Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Loop& loop, Socket socket, asio::ip::address from)
      : peer(std::move(from)), loop_(loop), socket_(std::move(socket)) {
    parser_.header_limit(kMaxHeaderBytes);
    parser_.body_limit(kMaxBodyBytes);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): cancelling a timer cannot fail
  ~Connection() { loop_.forget(*this); }

  void read_request() {
    after(kTimeToAsk, &Connection::hang_up);
    http::async_read(socket_, buffer_, parser_,
                     [self = shared_from_this()](const error_code& error, std::size_t) {
                       error ? self->hang_up() : self->serve();
                     });
  }

  /// Sends the newest snapshot, unless the viewer has it or is still taking an earlier one.
  void catch_up() {
    if (being_written_) {
      return;
    }
    if (loop_.snapshot && loop_.snapshot != last_sent_.lock()) {
      last_sent_ = loop_.snapshot;
      write_to_viewer(loop_.snapshot);
    } else if (loop_.snapshot_is_last) {
      hang_up();
    }
  }

  bool has_asked() const { return parser_.is_done(); }

  void hang_up() {
    error_code ignored;
    socket_.close(ignored);  // NOLINT(bugprone-unused-return-value): it returns `ignored`
    timer_.cancel();
  }

  const asio::ip::address peer;

 private:
  void serve() {
    const WebRequest request = to_request(parser_.get());
    if (auto refusal = refusal_of(request, loop_.site)) {
      write(share(std::move(*refusal)), [this] { hang_up(); });
    } else if (request.asks_for("/")) {
      write(loop_.page, [this] { hang_up(); });
    } else if (request.asks_for("/events")) {
      stream_snapshots();
    } else {
      answer(request);
    }
  }

  void answer(const WebRequest& request) {
    timer_.cancel();
    loop_.answer_beside([self = shared_from_this(), request]() mutable {
      respond(request, self->loop_.site, std::bind_front(&Connection::write_and_wait, self.get()));
      // Moved, so that the connection is destroyed on the loop's thread.
      return [self = std::move(self), was_order = request.method == "POST"] {
        self->hang_up();
        if (was_order) {
          self->loop_.refresh();
        }
      };
    });
  }

  /// For the thread that answers.
  void write_and_wait(const std::string& part) try {
    auto written = std::make_shared<std::promise<void>>();
    std::future<void> outcome = written->get_future();
    loop_.post([this, bytes = share(part), written = std::move(written)] {
      write(bytes, [written] { written->set_value(); });
    });
    outcome.get();
  } catch (const std::future_error&) {
    throw ClientHasGone();
  }

  void stream_snapshots() {
    error_code ignored;
    // NOLINTNEXTLINE(bugprone-unused-return-value): it returns `ignored`
    socket_.set_option(Socket::send_buffer_size(kSendBufferBytes), ignored);
    // A viewer has nothing more to say, so whatever can be read is its goodbye.
    socket_.async_wait(Socket::wait_read,
                       [self = shared_from_this()](const error_code&) { self->hang_up(); });
    write_to_viewer(share(stream_response()));
    loop_.add_viewer(*this);
  }

  void write_to_viewer(Bytes bytes) {
    write(std::move(bytes), [this] {
      after(kLongestSilence, &Connection::break_silence);
      catch_up();
    });
  }

  void break_silence() { write_to_viewer(share(":\n\n")); }

  /// If the client is too slow, or has gone, `then` is dropped.
  void write(Bytes bytes, Loop::Task then) {
    being_written_ = std::move(bytes);
    after(kTimeToRead, &Connection::hang_up);
    asio::async_write(
        socket_, asio::buffer(*being_written_),
        [self = shared_from_this(), then = std::move(then)](const error_code& error, std::size_t) {
          self->being_written_.reset();
          self->timer_.expires_at(Clock::time_point::max());
          error ? self->hang_up() : then();
        });
  }

  /// Replaces what was to happen next, even if that has just come due.
  void after(Clock::duration delay, void (Connection::*step)()) {
    set_alarm(timer_, delay, [weak = weak_from_this(), step] {
      if (const auto self = weak.lock(); self && self->timer_.expiry() <= Clock::now()) {
        std::invoke(step, *self);
      }
    });
  }

  Loop& loop_;
  Socket socket_;
  Timer timer_{socket_.get_executor()};
  boost::beast::flat_buffer buffer_{kMaxHeaderBytes + kMaxBodyBytes};
  http::request_parser<http::string_body> parser_;
  Bytes being_written_;
  std::weak_ptr<const std::string> last_sent_;
};

WebServer::Loop::Loop(const Address& bind, Site served) : site(std::move(served)), address(bind) {
  try {
    const auto found = tcp::resolver(io_).resolve(bind.host, std::to_string(bind.port),
                                                  tcp::resolver::numeric_service);
    acceptor_ = Acceptor(io_, found.begin()->endpoint());
  } catch (const boost::system::system_error& error) {
    throw Failure("cannot serve a page at {}: {}", bind.to_string(),
                  lower_case(error.code().message()));
  }
  address.port = acceptor_.local_endpoint().port();
  accept();
  thread_ = std::thread([this] { io_.run(); });
}

// The thread ends when it has nothing left to wait for.
void WebServer::Loop::close() {
  post([this] {
    is_closing_ = true;
    acceptor_.close();
    accept_pause_.cancel();
    tick_.cancel();
    for (Connection* connection : connections_) {
      if (!connection->has_asked()) {
        connection->hang_up();
      }
    }
    refresh();
  });
  thread_.join();
}

void WebServer::Loop::give_last_call() {
  if (is_closing_ && !connections_.empty()) {
    set_alarm(last_call_, kTimeToLeave,
              [this] { std::ranges::for_each(connections_, &Connection::hang_up); });
  }
}

void WebServer::Loop::accept() {
  acceptor_.async_accept([this](const error_code& error, Socket socket) {
    if (is_closing_) {
      return;
    }
    if (error) {
      // Out of descriptors, most likely, and so it would fail again at once.
      set_alarm(accept_pause_, site.pace, [this] { accept(); });
      return;
    }
    error_code gone;
    const asio::ip::address peer = socket.remote_endpoint(gone).address();
    if (!gone && has_room_for(peer)) {
      const auto connection = std::make_shared<Connection>(*this, std::move(socket), peer);
      connections_.insert(connection.get());
      connection->read_request();
    }
    accept();
  });
}

bool WebServer::Loop::has_room_for(const asio::ip::address& peer) const {
  return connections_.size() < kMaxConnections &&
         std::cmp_less(std::ranges::count(connections_, peer, &Connection::peer),
                       kMaxConnectionsFromOneAddress);
}

void WebServer::Loop::add_viewer(Connection& viewer) {
  viewers_.insert(&viewer);
  watched_until = Clock::time_point::max();
  if (!is_ticking_) {
    refresh();
  }
}

void WebServer::Loop::forget(Connection& connection) {
  if (viewers_.erase(&connection) > 0 && viewers_.empty()) {
    watched_until = Clock::now();
  }
  connections_.erase(&connection);
  if (connections_.empty()) {
    last_call_.cancel();
  }
}

void WebServer::Loop::refresh() {
  if (is_making_) {
    is_wanted_again_ = true;
    return;
  }
  is_ticking_ = is_making_ = !viewers_.empty();
  if (!is_making_) {
    snapshot.reset();
    give_last_call();
    return;
  }
  offload(snapshot_thread_, [this, is_last = is_closing_] {
    const Clock::time_point began = Clock::now();
    const Bytes made = share(snapshot_event(site));
    return [this, made, work = Clock::now() - began, is_last] { publish(made, work, is_last); };
  });
}

void WebServer::Loop::publish(Bytes made, Clock::duration work, bool is_last) {
  is_making_ = false;
  snapshot_is_last = is_last;
  Clock::duration rest = kRestOverWork * work;
  if (!snapshot || *made != *snapshot) {
    snapshot = std::move(made);
    const auto bytes = static_cast<std::int64_t>(snapshot->size() * viewers_.size());
    rest = std::max<Clock::duration>(rest, bytes * kRestForEachByte);
  }
  std::ranges::for_each(viewers_, &Connection::catch_up);

  if (is_last) {
    give_last_call();
  } else if (std::exchange(is_wanted_again_, false)) {
    refresh();
  } else {
    set_alarm(tick_, std::clamp<Clock::duration>(rest, site.pace, kLongestRest),
              [this] { refresh(); });
  }
}

WebServer::WebServer(const Address& bind, Site site)
    : loop_(std::make_unique<Loop>(bind, std::move(site))) {}

WebServer::~WebServer() {
  loop_->close();
}

std::string WebServer::link() const {
  const Site& site = loop_->site;
  const std::string own_host = loop_->address.is_wildcard() ? "127.0.0.1" : loop_->address.host;
  const Address shown{site.host_name.empty() ? own_host : site.host_name, loop_->address.port};
  return fmt::format("http://{}/{}{}", shown.to_string(),
                     site.token.empty() ? "" : "#token=", site.token);
}

bool WebServer::watched() const {
  return loop_->watched_until.load() > Clock::now() - kTimeToReload;
}

bool WebServer::was_opened() const {
  return loop_->watched_until.load() != Clock::time_point::min();
}

}  // namespace hannan
