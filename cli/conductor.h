#pragma once

#include <memory>

#include "hannan/cli/experiment.h"
#include "hannan/cli/watch.h"

namespace hannan::cli {

/// Plays an experiment, with the progress line, and the history, report and listener that `given`
/// asks for.
///
/// Throws an InputError before anything is started or written, and a Failure if an agent fails or
/// the user interrupts. The files then hold the rounds that were played.
///
/// With `--watch` it also makes `watch`, whose page can then outlast the match.
Result conduct(const Experiment& experiment, const Given& given, std::unique_ptr<Watch>& watch);

}  // namespace hannan::cli
