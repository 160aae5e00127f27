#include "hannan/web/connection.h"

#include <future>
#include <utility>

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include "hannan/web/exchange.h"

namespace hannan::web {
namespace {

namespace http = boost::beast::http;

constexpr std::uint32_t kMaxHeaderBytes = 16'384;
constexpr std::uint64_t kMaxBodyBytes = 1'024;
constexpr std::chrono::seconds kTimeToAsk{5};
constexpr std::chrono::seconds kTimeToRead{60};

/// Only writing shows that a phone has left the network.
constexpr std::chrono::seconds kLongestSilence{20};

/// Small, or the kernel would queue stale snapshots for a slow viewer.
constexpr int kSendBufferBytes = 65'536;

WebRequest to_request(const http::request<http::string_body>& message) {
  const auto text = [](auto view) { return std::string(view.data(), view.size()); };
  return {.method = text(message.method_string()),
          .target = text(message.target()),
          .host = text(message[http::field::host]),
          .origin = text(message[http::field::origin]),
          .authorization = text(message[http::field::authorization]),
          .body = message.body()};
}

/// Its handlers own it.
class HttpConnection final : public Connection,
                             public Viewer,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(const Shared& shared, Socket socket)
      : shared_(shared), socket_(std::move(socket)) {
    parser_.header_limit(kMaxHeaderBytes);
    parser_.body_limit(kMaxBodyBytes);
  }
  HttpConnection(const HttpConnection&) = delete;
  HttpConnection& operator=(const HttpConnection&) = delete;
  ~HttpConnection() {
    shared_.broadcast.remove(*this);
    shared_.on_gone(*this);
  }

  void read_request() {
    after(kTimeToAsk, &HttpConnection::hang_up);
    http::async_read(socket_, buffer_, parser_,
                     [self = shared_from_this()](const error_code& error, std::size_t) {
                       error ? self->hang_up() : self->serve();
                     });
  }

  /// Sends the newest snapshot, unless the viewer has it or is still taking an earlier one.
  void catch_up() override {
    if (being_written_) {
      return;
    }
    if (const Bytes& newest = shared_.broadcast.snapshot(); newest && newest != last_sent_.lock()) {
      last_sent_ = newest;
      write_to_viewer(newest);
    } else if (shared_.broadcast.is_over()) {
      hang_up();
    }
  }

  bool has_asked() const override { return parser_.is_done(); }

  void hang_up() override {
    error_code ignored;
    socket_.close(ignored);  // NOLINT(bugprone-unused-return-value): it returns `ignored`
    timer_.cancel();
  }

 private:
  void serve() {
    const WebRequest request = to_request(parser_.get());
    if (auto refusal = refusal_of(request, shared_.site)) {
      write(share(std::move(*refusal)), [this] { hang_up(); });
    } else if (request.asks_for("/")) {
      write(shared_.page, [this] { hang_up(); });
    } else if (request.asks_for("/events")) {
      stream_snapshots();
    } else {
      answer(request);
    }
  }

  void answer(const WebRequest& request) {
    timer_.cancel();
    offload(loop_, shared_.answer_threads, [self = shared_from_this(), request]() mutable {
      respond(request, self->shared_.site,
              std::bind_front(&HttpConnection::write_and_wait, self.get()));
      // Moved, so that the connection is destroyed on the loop's thread.
      return [self = std::move(self), was_order = request.method == "POST"] {
        self->hang_up();
        if (was_order) {
          self->shared_.broadcast.refresh();
        }
      };
    });
  }

  /// For the thread that answers.
  void write_and_wait(const std::string& part) try {
    auto written = std::make_shared<std::promise<void>>();
    std::future<void> outcome = written->get_future();
    asio::post(loop_, [this, bytes = share(part), written = std::move(written)] {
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
    shared_.broadcast.add(*this);
  }

  void write_to_viewer(Bytes bytes) {
    write(std::move(bytes), [this] {
      after(kLongestSilence, &HttpConnection::break_silence);
      catch_up();
    });
  }

  void break_silence() { write_to_viewer(share(":\n\n")); }

  /// If the client is too slow, or has gone, `then` is dropped.
  void write(Bytes bytes, Task then) {
    being_written_ = std::move(bytes);
    after(kTimeToRead, &HttpConnection::hang_up);
    asio::async_write(
        socket_, asio::buffer(*being_written_),
        [self = shared_from_this(), then = std::move(then)](const error_code& error, std::size_t) {
          self->being_written_.reset();
          self->timer_.expires_at(Clock::time_point::max());
          error ? self->hang_up() : then();
        });
  }

  /// Replaces what was to happen next, even if that has just come due.
  void after(Clock::duration delay, void (HttpConnection::*step)()) {
    set_alarm(timer_, delay, [weak = weak_from_this(), step] {
      if (const auto self = weak.lock(); self && self->timer_.expiry() <= Clock::now()) {
        std::invoke(step, *self);
      }
    });
  }

  const Shared& shared_;
  Socket socket_;
  Loop loop_ = socket_.get_executor();
  Timer timer_{loop_};
  boost::beast::flat_buffer buffer_{kMaxHeaderBytes + kMaxBodyBytes};
  http::request_parser<http::string_body> parser_;
  Bytes being_written_;
  std::weak_ptr<const std::string> last_sent_;
};

}  // namespace

Connection& Connection::open(const Shared& shared, Socket socket) {
  const auto connection = std::make_shared<HttpConnection>(shared, std::move(socket));
  connection->read_request();
  return *connection;
}

}  // namespace hannan::web
