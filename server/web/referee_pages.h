#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "hannan/host/organiser.h"
#include "hannan/tournament/director.h"
#include "hannan/web/web_server.h"

namespace hannan {

/// What a standing referee's pages show and direct.
struct Backstage {
  Engine& engine;
  Organiser& organiser;
  Director& director;
  std::filesystem::path database;
};

struct RoomListener {
  Address bind;
  std::string host;  ///< By which the audience reaches it.
};

/// The organiser's page, behind a token of its own, and the room's, which anyone may read and which
/// directs nothing. The engine only copies what they ask for; standings, replays and exports are
/// worked out beside it.
class RefereePages {
 public:
  /// Listens at once. Throws a Failure if it cannot.
  RefereePages(Backstage backstage, const Address& bind, const std::optional<RoomListener>& room);
  RefereePages(const RefereePages&) = delete;
  RefereePages& operator=(const RefereePages&) = delete;

  /// Runs the engine while the pages take their last snapshot.
  ~RefereePages() { close(); }

  const WebServer& organisers() const { return *organisers_; }

  /// Empty if there is no such page.
  const std::string& room_link() const { return room_link_; }

 private:
  void close();

  Backstage backstage_;
  std::string room_link_;
  std::unique_ptr<WebServer> room_;
  std::unique_ptr<WebServer> organisers_;
};

}  // namespace hannan
