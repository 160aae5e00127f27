#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "hannan/wire/join.h"

namespace hannan {

namespace web {
class Listener;
}  // namespace web

struct Document {
  using Sink = std::function<void(const std::string&)>;

  std::string media_type;
  std::string text = {};

  /// For a document too long to hold: writes it a part at a time. The sink waits for the client,
  /// and throws if that has gone.
  std::function<void(const Sink&)> stream = nullptr;
};

/// What one listener serves. The functions run on the server's threads, and may take their time.
/// The message of an InputError goes to the client, and that of any other error to the log.
struct Site {
  /// The HTML at `/`. It needs no token, so it must hold no data.
  std::string page;

  /// Unless it is empty, every other request must carry `Authorization: Bearer TOKEN`.
  std::string token = {};

  /// A name by which clients may call the server, besides `localhost` and numeric addresses.
  std::string host_name = {};

  /// One line for everyone who reads `/events`. One call at a time, and none while nobody reads.
  std::function<std::string()> snapshot = nullptr;

  /// The least time between snapshots. It grows when they are slow to make, or many bytes to send.
  std::chrono::milliseconds pace{500};

  /// Answers a GET, or returns nothing for an unknown path. Calls may overlap.
  std::function<std::optional<Document>(std::string_view path)> get = nullptr;

  /// Carries out a POST, and returns whether it knows the path. Without it the site is read-only.
  std::function<bool(std::string_view path, const std::string& body)> post = nullptr;
};

/// An HTTP server with server-sent events, on threads of its own. docs/pages.md has its limits.
///
/// All viewers share each snapshot. One that reads slowly is sent the newest whenever it is ready
/// for more, so it holds one snapshot at most. A request is refused if it comes from another site's
/// page, or names another host, as it does when a stranger's name is made to resolve to this one.
class WebServer {
 public:
  /// Listens at once; port 0 takes any free one. Throws a Failure if it cannot.
  WebServer(const Address& bind, Site site);
  WebServer(const WebServer&) = delete;
  WebServer& operator=(const WebServer&) = delete;

  /// Gives those who are connected a moment to take a last snapshot, or their answer.
  ~WebServer();

  /// Where to point a browser. The token is the fragment, which a browser sends to nobody.
  std::string link() const;

  /// Whether anyone reads the snapshots, or has only just left and may be reloading the page.
  bool watched() const;

  /// Whether anyone ever has.
  bool was_opened() const;

 private:
  std::unique_ptr<web::Listener> listener_;
};

}  // namespace hannan
