#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "hannan/cli/watch.h"
#include "hannan/match/round.h"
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

/// Throws the InputError that `conduct` would, if an agent cannot take its seat.
void check_line_up(const Experiment& experiment);

struct Result {
  const Experiment& experiment;
  Summary summary;
  Moves<double> last_moves;
  double seconds = 0;  ///< Of play, without starting and joining.
};

/// Plays an experiment, with the progress line, and the history, report and listener that `given`
/// asks for.
/// Throws an InputError before anything is started or written, and a Failure if an agent fails or
/// the user interrupts. The files then hold the rounds that were played.
///
/// With `--watch` it also makes `watch`, whose page can then outlast the match.
Result conduct(const Experiment& experiment, const Given& given, std::unique_ptr<Watch>& watch);

}  // namespace hannan::cli
