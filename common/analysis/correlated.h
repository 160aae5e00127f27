#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hannan/game/table_game.h"

namespace hannan {

enum class Correlation : std::uint8_t {
  kCorrelated,  ///< No seat gains by replacing one recommended action with another.
  kCoarse,      ///< No seat gains by ignoring the recommendations for one fixed action.
};

/// The size of the linear program for a game's equilibria.
struct ProgramSize {
  std::size_t constraints = 0;
  std::size_t weights = 0;
};

/// Programs within both limits take seconds. Work is constraints times weights: the pivots grow
/// with the former, and the cost of each with the latter.
inline constexpr ProgramSize kMaxProgramSize = {.constraints = 2'000, .weights = 2'000'000};
inline constexpr std::size_t kMaxProgramWork = 400'000'000;

/// A distribution over profiles in row-major order, and the sum of the players' expected payoffs.
struct WelfareExtreme {
  double welfare = 0;
  std::vector<double> distribution;
};

struct WelfareRange {
  WelfareExtreme worst;
  WelfareExtreme best;
};

/// For a shape that fits a table.
ProgramSize program_size(std::span<const std::size_t> action_counts, Correlation correlation);

/// The equilibria with the least and the most welfare. Throws an InputError that says why if the
/// linear program is over the limit or cannot be solved reliably.
WelfareRange welfare_range(const TableGame& game, Correlation correlation);

using PayoffPair = std::array<double, 2>;

/// The corners, anticlockwise, of the polygon of payoffs that a two-player game's equilibria give.
/// It may be a segment or a point. Corners that stand out by less than a thousandth of the payoff
/// ranges may be left out. Costs two linear programs a corner, and throws as `welfare_range` does.
std::vector<PayoffPair> payoff_region(const TableGame& game, Correlation correlation);

}  // namespace hannan
