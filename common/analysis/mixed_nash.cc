#include "hannan/analysis/mixed_nash.h"

#include <algorithm>
#include <utility>

#include "hannan/analysis/best_response_polytope.h"
#include "hannan/analysis/linear_program.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {
namespace {

constexpr std::size_t kMaxExtremeEquilibria = 100'000;
constexpr std::size_t kMaxVertexPairs = 2'000'000'000;

void check_nash_shape(std::span<const std::size_t> shape) {
  if (shape.size() != 2) {
    throw InputError("they are found for two players, and the game has {}", shape.size());
  }
  if (std::min(shape[0], shape[1]) > kMaxNashActions || shape[0] + shape[1] > kMaxNashLabels) {
    throw InputError("the game is {}; one player may have at most {} actions, and both together {}",
                     describe_shape(shape), kMaxNashActions, kMaxNashLabels);
  }
}

std::vector<PolytopeVertex> vertices_of(const TableGame& game, std::size_t seat) {
  const std::size_t opponent = 1 - seat;
  const auto table = game.table(opponent);
  std::vector<double> replies;
  std::array<Action, 2> profile{};
  for (profile[opponent] = 0; profile[opponent] < game.action_counts()[opponent];
       ++profile[opponent]) {
    for (profile[seat] = 0; profile[seat] < game.action_counts()[seat]; ++profile[seat]) {
      replies.push_back(table->at(profile));
    }
  }
  return best_response_vertices(replies, game.action_counts()[seat]);
}

bool best_responds(const PolytopeVertex& own, const PolytopeVertex& other) {
  return (own.support & ~other.best_responses) == 0;
}

MixedEquilibrium with_payoffs(const TableGame& game,
                              std::array<std::vector<double>, 2> strategies) {
  std::vector<double> joint;
  for (const double row : strategies[0]) {
    for (const double column : strategies[1]) {
      joint.push_back(row * column);
    }
  }
  return {std::move(strategies),
          {clean_mean(joint, game.table(0)->row_major()),
           clean_mean(joint, game.table(1)->row_major())}};
}

bool is_listed_before(const MixedEquilibrium& a, const MixedEquilibrium& b) {
  const auto unused = [](const MixedEquilibrium& play) {
    return std::ranges::count(play.strategies[0], 0.0) +
           std::ranges::count(play.strategies[1], 0.0);
  };
  return unused(a) == unused(b) ? a.strategies > b.strategies : unused(a) > unused(b);
}

}  // namespace

ExtremeEquilibria extreme_nash_equilibria(const TableGame& game) {
  check_nash_shape(game.action_counts());
  const std::vector<PolytopeVertex> rows = vertices_of(game, 0);
  const std::vector<PolytopeVertex> columns = vertices_of(game, 1);
  if (rows.size() * columns.size() > kMaxVertexPairs) {
    throw InputError("{} and {} candidate strategies are too many to pair",
                     with_commas(rows.size()), with_commas(columns.size()));
  }

  ExtremeEquilibria found;
  std::vector<bool> column_is_paired(columns.size());
  for (const PolytopeVertex& row : rows) {
    bool row_is_paired = false;
    for (std::size_t column = 0; column < columns.size(); ++column) {
      if (best_responds(row, columns[column]) && best_responds(columns[column], row)) {
        found.equilibria.push_back(with_payoffs(game, {row.strategy, columns[column].strategy}));
        found.span_more = found.span_more || row_is_paired || column_is_paired[column];
        row_is_paired = true;
        column_is_paired[column] = true;
      }
    }
    if (found.equilibria.size() > kMaxExtremeEquilibria) {
      throw InputError("there are over {}, too many to list", with_commas(kMaxExtremeEquilibria));
    }
  }
  std::ranges::sort(found.equilibria, is_listed_before);
  return found;
}

}  // namespace hannan
