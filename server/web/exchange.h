#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "hannan/web/web_server.h"

// What a site says to a request, with no socket.

namespace hannan {

struct WebRequest {
  std::string method;
  std::string target;
  std::string host;
  std::string origin;
  std::string authorization;
  std::string body;

  std::string_view path() const { return std::string_view(target).substr(0, target.find('?')); }
  bool asks_for(std::string_view wanted) const { return method == "GET" && path() == wanted; }
};

/// Thrown by a sink.
struct ClientHasGone : std::exception {};

/// Nothing if the request's host, origin, method and token are all in order.
std::optional<std::string> refusal_of(const WebRequest& request, const Site& site);

std::string page_response(const Site& site);

/// Answers a request that was not refused, in one part or many. It takes as long as the site does,
/// and never throws. The client can tell an answer that breaks off from a whole one.
void respond(const WebRequest& request, const Site& site, const Document::Sink& send);

/// The start of a stream of server-sent events, and one event in it.
std::string stream_response();
std::string snapshot_event(const Site& site);

}  // namespace hannan
