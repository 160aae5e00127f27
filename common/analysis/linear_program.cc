#include "hannan/analysis/linear_program.h"

#include <algorithm>
#include <cmath>

#include <ClpSimplex.hpp>
#include <ClpSolve.hpp>
#include <CoinPackedMatrix.hpp>

#include "hannan/math/fraction.h"
#include "hannan/math/vector.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {
namespace {

constexpr double kSolverTolerance = 1e-9;
constexpr double kCheckTolerance = 1e-7;
constexpr double kSolverRounding = 1e-13;

/// Pivots for each constraint. Hard programs need about ten.
constexpr std::size_t kPivotsPerRow = 50;

double lowest_decile(std::vector<double> values) {
  const auto decile = values.begin() + std::ssize(values) / 10;
  std::ranges::nth_element(values, decile);
  return *decile;
}

void load(ClpSimplex& solver, const LinearProgram& program, std::span<const double> objective) {
  std::vector<int> variables;
  std::vector<double> weights;
  std::vector<CoinBigIndex> starts = {0};
  for (const Constraint& constraint : program.constraints) {
    variables.insert(variables.end(), constraint.variables.begin(), constraint.variables.end());
    weights.insert(weights.end(), constraint.weights.begin(), constraint.weights.end());
    starts.push_back(static_cast<CoinBigIndex>(weights.size()));
  }
  // The last row makes the probabilities sum to 1.
  for (std::size_t variable = 0; variable < program.probabilities; ++variable) {
    variables.push_back(static_cast<int>(variable));
    weights.push_back(1);
  }
  const auto rows = static_cast<int>(starts.size());
  starts.push_back(static_cast<CoinBigIndex>(weights.size()));
  const CoinPackedMatrix matrix(false, static_cast<int>(objective.size()), rows, starts.back(),
                                weights.data(), variables.data(), starts.data(), nullptr);

  std::vector<double> least(program.probabilities);
  least.resize(objective.size(), -COIN_DBL_MAX);
  solver.loadProblem(matrix, least.data(), nullptr, objective.data(), nullptr, nullptr);
  for (int row = 0; row + 1 < rows; ++row) {
    solver.setRowLower(row, 0);
  }
  solver.setRowBounds(rows - 1, 1, 1);
  solver.setOptimizationDirection(-1);
}

void run_simplex(ClpSimplex& solver) {
  solver.scaling(0);
  solver.setPrimalTolerance(kSolverTolerance);
  solver.setDualTolerance(kSolverTolerance);
  ClpSolve options;
  options.setSpecialOption(1, 4);  // CLP picks its own start.
  options.setSpecialOption(2, 1);  // It leaves Ctrl-C alone.
  solver.initialSolve(options);

  // CLP gets past ties by moving the bounds a little, and that shows in the eighth digit of its
  // answer. Starting again from the same basis, with no such help, gives the vertex itself.
  std::fill_n(solver.primalColumnSolution(), solver.numberColumns(), 0.0);
  std::copy_n(solver.rowLower(), solver.numberRows(), solver.primalRowSolution());
  solver.setPerturbation(102);
  solver.dual();
}

/// By weak duality, no feasible point beats the best probability's weight in the objective plus
/// the priced constraints, provided that the free variables' weights there are zero.
bool is_optimal(const LinearProgram& program, std::span<const double> objective,
                std::span<const double> point, std::span<const double> prices) {
  std::vector<double> priced(objective.begin(), objective.end());
  for (std::size_t row = 0; row < prices.size(); ++row) {
    const Constraint& constraint = program.constraints[row];
    double total = 0;
    double size = 1;
    for (std::size_t i = 0; i < constraint.weights.size(); ++i) {
      const double term = constraint.weights[i] * point[constraint.variables[i]];
      total += term;
      size += std::abs(term);
      priced[constraint.variables[i]] += prices[row] * constraint.weights[i];
    }
    if (total < -kCheckTolerance * size) {
      return false;
    }
  }
  const std::span<const double> weights = priced;
  const auto is_zero = [](double weight) { return std::abs(weight) <= kCheckTolerance; };
  const double bound = maximum(weights.first(program.probabilities));
  return std::ranges::all_of(weights.subspan(program.probabilities), is_zero) &&
         is_zero((bound - dot(objective, point)) / (1 + std::abs(bound)));
}

}  // namespace

Optimum maximize(const LinearProgram& program, std::span<const double> objective) {
  ClpSimplex solver;
  solver.setLogLevel(0);
  load(solver, program, objective);
  const std::size_t pivots = kPivotsPerRow * (program.constraints.size() + 10);
  solver.setMaximumIterations(static_cast<int>(pivots));
  run_simplex(solver);
  if (solver.isIterationLimitReached()) {
    throw InputError("the linear program is not solved after {}", counted(pivots, "pivot"));
  }

  std::vector<double> point(objective.size());
  std::copy_n(solver.primalColumnSolution(), point.size(), point.begin());
  const std::span<double> distribution = std::span(point).first(program.probabilities);
  clean_distribution(distribution);
  std::vector<double> prices(program.constraints.size());
  for (std::size_t row = 0; row < prices.size(); ++row) {
    prices[row] = std::max(-solver.dualRowSolution()[row], 0.0);
  }
  if (!solver.isProvenOptimal() || !is_optimal(program, objective, point, prices)) {
    throw InputError("the payoffs differ too much in size for a reliable linear program");
  }
  return {{distribution.begin(), distribution.end()}, prices};
}

double typical_size(std::span<const double> weights) {
  std::vector<double> sizes;
  for (const double weight : weights) {
    if (weight != 0) {
      sizes.push_back(std::abs(weight));
    }
  }
  // The solver takes weights from 1e20 up for infinite.
  return sizes.empty() ? 1 : std::max(lowest_decile(sizes), 1e-12 * std::ranges::max(sizes));
}

std::vector<double> standardized(std::vector<double> values) {
  const double origin = std::ranges::min(values, {}, [](double value) { return std::abs(value); });
  for (double& value : values) {
    value -= origin;
  }
  const double unit = typical_size(values);
  for (double& value : values) {
    value /= unit;
  }
  return values;
}

void clean_distribution(std::span<double> weights) {
  for (double& weight : weights) {
    weight = std::max(weight, 0.0);
  }
  normalize(weights);
  for (double& weight : weights) {
    weight = snapped(weight, kSolverRounding);
  }
}

double clean_mean(std::span<const double> distribution, std::span<const double> values) {
  const auto size = sum_of<double>(
      values.size(), [&](std::size_t i) { return distribution[i] * std::abs(values[i]); });
  return snapped(dot(distribution, values), 1e-14 * size);
}

}  // namespace hannan
