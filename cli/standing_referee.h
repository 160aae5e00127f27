#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "hannan/cli/data_folder.h"
#include "hannan/cli/practice.h"
#include "hannan/host/organiser.h"
#include "hannan/rpc/server.h"
#include "hannan/tournament/director.h"

namespace hannan::cli {

std::vector<Option> time_options();
TimeControl read_time_control(const Given& given);

/// The options for its folder, its listener, its clock and practice.
std::vector<Option> standing_referee_options();

/// A referee with a data folder, as `serve` and `tournament` run it.
class StandingReferee {
 public:
  StandingReferee(const Given& given, const std::filesystem::path& folder);

  /// Admits agents and `hannan admin`.
  const Server& listen();

  /// Runs until `done`, SIGINT or SIGTERM, and returns whether it is done.
  bool run_until(const std::function<bool()>& done);

  Engine& engine() { return engine_; }
  Director& director() { return director_; }

 private:
  const Given& given_;
  bool signalled_ = false;
  Engine engine_;
  House house_;
  PracticeGround practice_;
  DataFolder data_;
  Store store_;
  Keyring keyring_;
  Organiser organiser_;
  Director director_;
  std::optional<Server> server_;
};

}  // namespace hannan::cli
