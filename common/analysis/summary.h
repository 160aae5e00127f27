#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

// What the referee's accounts say about a match. Every figure is in the game's own payoff units.

namespace hannan {

/// How rounds are averaged into a distribution. Each gives one that can be checked exactly.
enum class Average : std::uint8_t {
  kUniform,   ///< Every round alike: the empirical distribution of the papers.
  kWeighted,  ///< Round t by t squared, which forgets a poor start much sooner.
};

inline double round_weight(Average average, std::uint64_t round) {
  const auto t = static_cast<double>(round);
  return average == Average::kUniform ? 1 : t * t;
}

/// The sum of the weights of rounds 1 to `rounds`.
inline double total_weight(Average average, std::uint64_t rounds) {
  const auto t = static_cast<double>(rounds);
  return average == Average::kUniform ? t : t * (t + 1) * (2 * t + 1) / 6;
}

/// What a seat would have gained in hindsight, summed over the weighted rounds. In a concave game
/// these, and the gaps made of them, are upper bounds.
template <class Real = double>
struct Regrets {
  Real external{};  ///< By always playing one action. May be negative.
  Real internal{};  ///< By replacing one action with another wherever it was played.
  Real swap{};      ///< By replacing every action, each with its own best substitute.
};

struct SeatSummary {
  double average_payoff = 0;
  Regrets<> regrets;
  std::vector<double> average_strategy;
};

/// One average of the play, and how far it is from equilibrium.
struct AverageSummary {
  double cce_gap = 0;  ///< The largest external regret per unit of weight, and not below 0.
  double ce_gap = 0;   ///< The largest swap regret per unit of weight.
  std::vector<SeatSummary> seats;
  std::vector<double> joint;  ///< Row-major over profiles; empty past `kMaxJointProfiles`.
};

struct MapWeight {
  std::string map;
  double weight = 0;
};

/// What a seat would have gained over all rounds by its deviations. Each figure may be negative.
struct PhiRegret {
  std::string deviations;
  std::size_t maps = 0;
  std::string best_map;
  double regret = 0;       ///< By `best_map`.
  double hull_regret = 0;  ///< By `best_mixture`, the best mixture of the maps that was found.
  double hull_regret_at_most = 0;  ///< No mixture gains more.
  std::vector<MapWeight> best_mixture;
};

struct Summary {
  std::uint64_t rounds = 0;
  bool reached = false;  ///< Whether the match stopped at its target, and not at the cap.
  double nash_gap = 0;   ///< The most that a seat could have gained alone in the last round.
  AverageSummary uniform;
  AverageSummary weighted;
  std::vector<PhiRegret> phi;  ///< For each seat, if the rules name deviations.

  const AverageSummary& of(Average average) const {
    return average == Average::kUniform ? uniform : weighted;
  }
};

}  // namespace hannan
