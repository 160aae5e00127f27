#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace hannan {

/// A weighted sum of variables that must not be negative.
struct Constraint {
  std::vector<int> variables;
  std::vector<double> weights;

  void add(std::size_t variable, double weight) {
    if (weight != 0) {
      variables.push_back(static_cast<int>(variable));
      weights.push_back(weight);
    }
  }
};

/// A linear program whose first variables are a probability distribution. Any others are free.
struct LinearProgram {
  std::size_t probabilities = 0;
  std::vector<Constraint> constraints;
};

struct Optimum {
  std::vector<double> distribution;
  std::vector<double> prices;  ///< The dual solution: one for each constraint, none negative.
};

/// Maximises `objective`, which has a weight for each variable, with COIN-OR's simplex method.
/// Tolerances are absolute, so weights should be near 1; see `typical_size`.
///
/// The answer is checked against the constraints and against the bound that its prices prove. It
/// throws an InputError if that fails, or if a fixed amount of work is not enough.
Optimum maximize(const LinearProgram& program, std::span<const double> objective);

/// What to divide `weights` by: a small size among those that are not zero. Dividing by the largest
/// would let one huge penalty push all other differences below the solver's tolerance.
double typical_size(std::span<const double> weights);

/// `values` less the one nearest to zero, in units of their typical size.
std::vector<double> standardized(std::vector<double> values);

/// Makes `weights` sum to 1 and takes out a solver's rounding, so 0.24999999999999997 becomes 1/4.
void clean_distribution(std::span<double> weights);

/// The mean of `values` under `distribution`, without the rounding of the sum.
double clean_mean(std::span<const double> distribution, std::span<const double> values);

}  // namespace hannan
