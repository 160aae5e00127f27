#include "hannan/web/web_server.h"

#include <algorithm>
#include <map>
#include <thread>
#include <utility>

#include "hannan/text/error.h"
#include "hannan/text/words.h"
#include "hannan/web/connection.h"
#include "hannan/web/exchange.h"

namespace hannan {
namespace web {
namespace {

using asio::ip::tcp;
using Acceptor = asio::basic_socket_acceptor<tcp, Loop>;

constexpr std::size_t kMaxConnections = 1'000;
constexpr std::size_t kMaxConnectionsFromOneAddress = 250;
constexpr std::chrono::seconds kTimeToLeave{2};
constexpr std::chrono::seconds kTimeToReload{2};

}  // namespace

/// Accepts connections, on a thread of its own.
class Listener {
 public:
  Listener(const Address& bind, Site site);

  /// Returns when every connection has ended.
  void close();

  const Site& site() const { return site_; }
  const Address& address() const { return address_; }
  Clock::time_point watched_until() const { return broadcast_.watched_until(); }

 private:
  void accept();
  bool has_room_for(const asio::ip::address& peer) const;
  void forget(Connection& connection);
  void give_last_call();

  Site site_;
  Address address_;
  std::map<Connection*, asio::ip::address> peers_;

  asio::io_context io_{1};
  Acceptor acceptor_{io_};
  Timer accept_pause_{io_};
  Timer last_call_{io_};
  Broadcast broadcast_{io_.get_executor(), site_};
  asio::thread_pool answer_threads_{4};
  Connection::Shared shared_{.site = site_,
                             .page = share(page_response(site_)),
                             .broadcast = broadcast_,
                             .answer_threads = answer_threads_,
                             .on_gone = std::bind_front(&Listener::forget, this)};
  std::thread thread_;
};

Listener::Listener(const Address& bind, Site site) : site_(std::move(site)), address_(bind) {
  try {
    const auto found = tcp::resolver(io_).resolve(bind.host, std::to_string(bind.port),
                                                  tcp::resolver::numeric_service);
    acceptor_ = Acceptor(io_, found.begin()->endpoint());
  } catch (const boost::system::system_error& error) {
    throw Failure("cannot serve a page at {}: {}", bind.to_string(),
                  lower_case(error.code().message()));
  }
  address_.port = acceptor_.local_endpoint().port();
  accept();
  thread_ = std::thread([this] { io_.run(); });
}

// The thread ends when it has nothing left to wait for.
void Listener::close() {
  asio::post(io_, [this] {
    acceptor_.close();
    accept_pause_.cancel();
    for (const auto& [connection, peer] : peers_) {
      if (!connection->has_asked()) {
        connection->hang_up();
      }
    }
    broadcast_.close([this] { give_last_call(); });
  });
  thread_.join();
}

void Listener::accept() {
  acceptor_.async_accept([this](const error_code& error, Socket socket) {
    if (!acceptor_.is_open()) {
      return;
    }
    if (error) {
      // Out of descriptors, most likely, and so it would fail again at once.
      set_alarm(accept_pause_, site_.pace, [this] { accept(); });
      return;
    }
    error_code gone;
    const asio::ip::address peer = socket.remote_endpoint(gone).address();
    if (!gone && has_room_for(peer)) {
      peers_[&Connection::open(shared_, std::move(socket))] = peer;
    }
    accept();
  });
}

bool Listener::has_room_for(const asio::ip::address& peer) const {
  const auto is_same = [&](const auto& entry) { return entry.second == peer; };
  return peers_.size() < kMaxConnections &&
         std::cmp_less(std::ranges::count_if(peers_, is_same), kMaxConnectionsFromOneAddress);
}

void Listener::forget(Connection& connection) {
  peers_.erase(&connection);
  if (peers_.empty()) {
    last_call_.cancel();
  }
}

void Listener::give_last_call() {
  if (peers_.empty()) {
    return;
  }
  set_alarm(last_call_, kTimeToLeave, [this] {
    for (const auto& [connection, peer] : peers_) {
      connection->hang_up();
    }
  });
}

}  // namespace web

WebServer::WebServer(const Address& bind, Site site)
    : listener_(std::make_unique<web::Listener>(bind, std::move(site))) {}

WebServer::~WebServer() {
  listener_->close();
}

std::string WebServer::link() const {
  const Site& site = listener_->site();
  const Address& bound = listener_->address();
  const std::string own_host = bound.is_wildcard() ? "127.0.0.1" : bound.host;
  const Address shown{site.host_name.empty() ? own_host : site.host_name, bound.port};
  return fmt::format("http://{}/{}{}", shown.to_string(),
                     site.token.empty() ? "" : "#token=", site.token);
}

bool WebServer::watched() const {
  return listener_->watched_until() > web::Clock::now() - web::kTimeToReload;
}

bool WebServer::was_opened() const {
  return listener_->watched_until() != web::Clock::time_point::min();
}

}  // namespace hannan
