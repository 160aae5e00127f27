#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace hannan {

/// A mixed strategy at a corner of the region in which the opponent has the same best responses.
struct PolytopeVertex {
  std::vector<double> strategy;
  std::uint64_t support = 0;         ///< A bit for each own action that it uses.
  std::uint64_t best_responses = 0;  ///< A bit for each of the opponent's.
};

/// Every such vertex, by exact pivoting. `replies` has the opponent's payoffs, as a row of own
/// `actions` for each of the opponent's; together the two have at most 64 actions. Throws an
/// InputError after a fixed amount of work, which takes a few seconds.
std::vector<PolytopeVertex> best_response_vertices(std::span<const double> replies,
                                                   std::size_t actions);

}  // namespace hannan
