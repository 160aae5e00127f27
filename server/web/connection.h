#pragma once

#include <functional>
#include <memory>

#include <boost/asio/ip/tcp.hpp>

#include "hannan/web/broadcast.h"

namespace hannan::web {

using Socket = asio::basic_stream_socket<asio::ip::tcp, Loop>;

/// One request and its answer, which may be a stream of snapshots.
class Connection {
 public:
  /// What all of a server's connections use. It must outlive them.
  struct Shared {
    const Site& site;
    Bytes page;
    Broadcast& broadcast;
    asio::thread_pool& answer_threads;
    std::function<void(Connection&)> on_gone;
  };

  /// Starts to read. The connection then owns itself, and lasts until `on_gone`.
  static Connection& open(const Shared& shared, Socket socket);

  virtual bool has_asked() const = 0;
  virtual void hang_up() = 0;

 protected:
  ~Connection() = default;
};

}  // namespace hannan::web
