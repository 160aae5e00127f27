#pragma once

#include <memory>

#include "hannan/tournament/tournament.h"

namespace hannan {

/// Throws an InputError unless the event could be played with everyone present. It needs no engine,
/// and takes as long as drawing the event does.
void check_playable(const Settings& settings, const House& house);

/// A referee's tournament, of which it has one at a time, and the administration calls for it. The
/// schema describes each call.
class Director {
 public:
  explicit Director(const Venue& venue);

  /// The slow half of opening, which reads the files. Only this may run off the engine.
  Settings prepare(const std::filesystem::path& path) const;
  Tournament& open(Settings settings, bool anew);

  v1::DirectTournamentResponse direct(const v1::DirectTournamentRequest& request);

  /// The name and the token of each guest on the roster whose token is not revoked.
  std::vector<std::pair<std::string, std::string>> roster_tokens() const;

  /// Null until one has been opened.
  const Tournament* tournament() const { return tournament_.get(); }

 private:
  Venue venue_;
  std::shared_ptr<Tournament> tournament_;
};

}  // namespace hannan
