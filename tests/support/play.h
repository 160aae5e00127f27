#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "hannan/claims/trial.h"
#include "hannan/game/catalog.h"
#include "hannan/game/table_game.h"
#include "hannan/match/round.h"

namespace hannan::testing {

Rules rules_for(std::uint64_t rounds, std::uint64_t seed = 0,
                Feedback feedback = Feedback::kActions);

/// Plays catalog agents in process, one for each seat or one for all.
Summary play(const std::shared_ptr<const Game>& game, const std::vector<std::string>& agents,
             const Rules& rules, const std::function<void(const Outcome<double>&)>& on_round = {});

/// The message of the InputError that `action` throws. The test fails if there is none.
std::string input_error(const std::function<void()>& action);

}  // namespace hannan::testing
