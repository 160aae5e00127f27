#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "hannan/match/in_process.h"
#include "hannan/text/command.h"

namespace hannan::cli {

/// One match, as `hannan run` was asked for it.
struct Experiment {
  std::shared_ptr<const Game> game;
  std::vector<std::string> agents;  ///< As typed, one for each seat.
  Rules rules;
  std::uint64_t seed = 0;
  bool in_process = false;
};

/// GAME and `--agent`.
std::vector<Option> line_up_options();

/// The other options that decide the play: the rules and the seed.
std::vector<Option> experiment_settings();

/// The experiment that both kinds of option give. Throws an InputError.
Experiment read_experiment(const Given& given);

/// The built-in agents, with null in the other seats. Throws an InputError if an agent cannot take
/// its seat.
Lineup<double> seat_built_ins(const Experiment& experiment, const Round<double>& round);

struct Result {
  const Experiment& experiment;
  Summary summary;
  Moves<double> last_moves;
  double seconds = 0;  ///< Of play, without starting and joining.
};

}  // namespace hannan::cli
