#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "hannan/claims/claim.h"
#include "hannan/policy/adversary.h"

namespace hannan::claims {

std::vector<Claim> external_regret();
std::vector<Claim> correlated_equilibrium();
std::vector<Claim> swap_regret();
std::vector<Claim> pure_dynamic();
std::vector<Claim> mixed_dynamic();
std::vector<Claim> minimax();
std::vector<Claim> phi_equilibrium();
std::vector<Claim> stock_market(Length length);
std::vector<Claim> fixed_points();

// Parts of those experiments that the tests use on further cases.

/// For three actions: four equal stretches, in which Hedge follows each new leader too late.
Adversary four_stretches();

/// Matching pennies with payoffs 0 and 1, and any number of sides.
std::shared_ptr<const TableGame> pennies(std::size_t actions);

/// Shapley's game with wins that pay unequally, so that uniform play is no equilibrium.
std::shared_ptr<const TableGame> asymmetric_shapley();

/// A game in which each player gets 1 for its first action and 0 for any other.
std::shared_ptr<const TableGame> dominant_action_game(const std::vector<std::size_t>& shape);

/// The mean of the first round at which self-play repeats a pure Nash equilibrium.
double mean_time_to_pure_nash(const Trial& trial, const std::shared_ptr<const Game>& game,
                              std::uint64_t runs);

/// The same for an epsilon-Nash equilibrium of matching pennies.
double mean_time_to_epsilon_nash(const Trial& trial, double epsilon, std::uint64_t runs);

/// The first investor's regret against the hull of the pair maps and the identity at each of these
/// rounds, in a stock market's self-play of `phi` with this inner learner.
std::vector<double> hull_regrets(const Trial& trial, const std::string& market,
                                 const std::string& inner,
                                 const std::vector<std::uint64_t>& checkpoints);

}  // namespace hannan::claims
