#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "hannan/cli/data_folder.h"
#include "hannan/cli/practice.h"
#include "hannan/host/organiser.h"
#include "hannan/rpc/server.h"
#include "hannan/tournament/director.h"
#include "hannan/web/referee_pages.h"

namespace hannan::cli {

std::vector<Option> time_options();
TimeControl read_time_control(const Given& given);

/// The options for its folder, its listener, its clock, practice and its pages.
std::vector<Option> standing_referee_options();

/// A referee with a data folder, as `serve` and `tournament` run it.
class StandingReferee {
 public:
  StandingReferee(const Given& given, const std::filesystem::path& folder);

  /// Admits agents and `hannan admin`.
  const Server& listen();

  /// Sends the agents home, and admits nobody further.
  void stop_listening() { server_.reset(); }

  /// Serves the organiser's page, and the room's if that is asked for, and logs their links.
  const RefereePages& open_pages();

  /// Runs for a quarter of a second, or until `done`. Returns false if SIGINT or SIGTERM has come
  /// and it is not done.
  bool run_for_a_moment(const std::function<bool()>& done);

  /// Runs until one of those signals, or until `is_wanted`, which is asked now and then, fails.
  void run_while(const std::function<bool()>& is_wanted);

  Engine& engine() { return engine_; }
  Store& store() { return store_; }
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
  std::optional<RefereePages> pages_;
};

}  // namespace hannan::cli
