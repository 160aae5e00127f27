#include "hannan/web/exchange.h"

#include <arpa/inet.h>
#include <spdlog/spdlog.h>

#include "hannan/host/token.h"
#include "hannan/text/error.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

std::string head_of(std::string_view status, std::string_view media_type) {
  return fmt::format(
      "HTTP/1.1 {}\r\n"
      "Content-Type: {}; charset=utf-8\r\n"
      "Connection: close\r\n"
      "Cache-Control: no-store\r\n"
      "Content-Security-Policy: frame-ancestors 'none'\r\n"
      "Cross-Origin-Resource-Policy: same-origin\r\n"
      "Referrer-Policy: no-referrer\r\n"
      "X-Content-Type-Options: nosniff\r\n",
      status, media_type);
}

std::string whole_response(std::string_view status, std::string_view text,
                           std::string_view media_type = "text/plain") {
  return fmt::format("{}Content-Length: {}\r\n\r\n{}", head_of(status, media_type), text.size(),
                     text);
}

/// Nobody else can serve a page under a numeric address that leads here, but anyone can under a
/// name. The port is left open, as a tunnel or a container changes it.
bool is_own_host(const std::string& header, const Site& site) try {
  const Address asked = Address::parse(header, {});
  in6_addr parsed{};
  const bool is_numeric = inet_pton(AF_INET, asked.host.c_str(), &parsed) == 1 ||
                          inet_pton(AF_INET6, asked.host.c_str(), &parsed) == 1;
  return asked.is_loopback() ||
         (!site.host_name.empty() && (is_numeric || asked.host == site.host_name));
} catch (const InputError&) {
  return false;
}

/// Comparing digests takes the same time however much of the token is right.
bool has_token(const WebRequest& request, const Site& site) {
  return site.token.empty() ||
         token_digest(request.authorization) == token_digest("Bearer " + site.token);
}

struct Answer {
  std::string_view status;
  Document document;
};

Answer answer_to(const WebRequest& request, const Site& site) try {
  if (request.method == "POST" && site.post(request.path(), request.body)) {
    return {"200 OK", {"text/plain"}};
  }
  if (request.method == "GET" && site.get) {
    if (std::optional<Document> document = site.get(request.path())) {
      return {"200 OK", std::move(*document)};
    }
  }
  return {"404 Not Found", {"text/plain", "There is no such page."}};
} catch (const InputError& error) {
  return {"400 Bad Request", {"text/plain", error.what()}};
} catch (const std::exception& error) {
  spdlog::warn("a page could not be served: {}", printable(error.what()));
  return {"500 Internal Server Error", {"text/plain", "That failed; the referee's log says why."}};
}

void send_in_chunks(const Document& document, const Document::Sink& send) {
  send(head_of("200 OK", document.media_type) + "Transfer-Encoding: chunked\r\n\r\n");
  document.stream([&](const std::string& part) {
    if (!part.empty()) {
      send(fmt::format("{:x}\r\n{}\r\n", part.size(), part));
    }
  });
  send("0\r\n\r\n");
}

}  // namespace

std::optional<std::string> refusal_of(const WebRequest& request, const Site& site) {
  if (!is_own_host(request.host, site)) {
    return whole_response("403 Forbidden", "Use the address that the referee printed.");
  }
  if (!request.origin.empty() && request.origin != "http://" + request.host) {
    return whole_response("403 Forbidden", "Requests from other sites are refused.");
  }
  if (request.method != "GET" && (request.method != "POST" || !site.post)) {
    return whole_response("405 Method Not Allowed", "This page takes no such request.");
  }
  if (!request.asks_for("/") && !has_token(request, site)) {
    return whole_response("401 Unauthorized", "Open the whole link that the referee printed.");
  }
  return std::nullopt;
}

std::string page_response(const Site& site) {
  return whole_response("200 OK", site.page, "text/html");
}

void respond(const WebRequest& request, const Site& site, const Document::Sink& send) try {
  const Answer answer = answer_to(request, site);
  if (answer.document.stream) {
    send_in_chunks(answer.document, send);
  } else {
    send(whole_response(answer.status, answer.document.text, answer.document.media_type));
  }
} catch (const ClientHasGone&) {
  spdlog::debug("a page left before its answer was whole");
} catch (const std::exception& error) {
  spdlog::warn("a download broke off: {}", printable(error.what()));
}

std::string stream_response() {
  return head_of("200 OK", "text/event-stream") + "\r\n";
}

std::string snapshot_event(const Site& site) try {
  return fmt::format("data: {}\n\n", site.snapshot());
} catch (const std::exception& error) {
  spdlog::warn("a page could not be brought up to date: {}", printable(error.what()));
  return ":\n\n";
}

}  // namespace hannan
