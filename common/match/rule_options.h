#pragma once

#include <vector>

#include "hannan/game/game.h"
#include "hannan/match/rules.h"
#include "hannan/text/command.h"

namespace hannan {

/// What an experiment may say of its rules: the options of `hannan run`, and settings of a sweep.
std::vector<Option> rule_options();

/// The rules that those options give for `game`, with defaults for the rest, and no seed. Throws an
/// InputError.
Rules read_rules(const Game& game, const Given& given);

}  // namespace hannan
