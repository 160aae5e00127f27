#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "hannan/analysis/phi_accounts.h"
#include "hannan/analysis/summary.h"
#include "hannan/math/seed.h"

namespace hannan {

inline constexpr std::uint64_t kMaxRounds = 1'000'000'000'000;

/// What seats play, and what they see when a round closes.
enum class Feedback : std::uint8_t {
  kActions,  ///< They play actions, and see the joint action.
  kMixed,    ///< They play mixed strategies or points, and see everyone's.
  kPayoff,   ///< They play actions, and see only their own payoff.
};

Feedback parse_feedback(std::string_view text);
std::string to_string(Feedback feedback);

enum class Equilibrium : std::uint8_t { kCoarseCorrelated, kCorrelated, kNash };

/// Stop once the play is within `epsilon` of an equilibrium, in the game's payoff units.
struct Target {
  Equilibrium equilibrium = Equilibrium::kCorrelated;
  double epsilon = 0;
  Average average = Average::kUniform;  ///< Nash targets look at single rounds, and ignore this.
};

/// Reads `cce:EPS`, `ce:EPS`, `nash:EPS`, `weighted-cce:EPS` or `weighted-ce:EPS`.
Target parse_target(std::string_view text);
std::string to_string(const Target& target);

struct Rules {
  std::uint64_t rounds = 1;  ///< The cap, with or without a target.
  Feedback feedback = Feedback::kActions;
  std::optional<Target> until = std::nullopt;
  Seed seed = {};  ///< Every random stream of the match derives from it.

  double tremble = 0;       ///< The chance that an action is replaced by another, drawn uniformly.
  double payoff_noise = 0;  ///< The largest error in a payoff that a seat sees. Accounts stay true.

  /// If given, the referee also measures each seat's regret against its set, at the cost that
  /// `PhiAccounts` states. Agents are not told. Needs `mixed` feedback, and one run at a time.
  SeatDeviations deviations = {};
};

}  // namespace hannan
