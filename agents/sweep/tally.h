#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/sweep/journal.h"
#include "hannan/sweep/plan.h"
#include "hannan/sweep/sample.h"

namespace hannan::sweep {

// Summarised after the figures, where runs have a target.
inline constexpr std::string_view kRoundsPlayed = "rounds_played";
inline constexpr std::string_view kReached = "reached";  ///< 0 or 1, so its mean is a share.

/// One figure over a cell's runs, at each of the cell's rounds.
struct Curve {
  std::string_view figure;
  std::vector<Statistics> points;
};

/// A cell's runs, but for those that failed. One that stopped at its target counts at later rounds
/// with its last figures, as leaving it out would keep only the slow ones.
struct CellSummary {
  std::size_t cell = 0;
  std::uint64_t failed = 0;
  std::string first_error;
  std::vector<std::uint64_t> rounds;  ///< Up to the first checkpoint by which every run had ended.
  std::vector<Curve> curves;

  /// The command that replays the last row of its first sound run.
  std::string replay;

  /// Null if the figure was not measured.
  const Curve* curve(std::string_view figure) const;
};

/// Gathers a cell's runs into a `CellSummary`, in memory that does not depend on their number.
class Tally {
 public:
  /// `scratch` names a file for what does not fit.
  Tally(const Plan& plan, std::size_t cell, std::filesystem::path scratch);

  void add(const RunRecord& run, std::uint64_t seed);
  CellSummary finish() &&;

 private:
  Sample& begin(const RunRecord& run, std::uint64_t seed);

  const Plan& plan_;
  std::filesystem::path scratch_;
  CellSummary summary_;
  std::vector<std::string_view> figures_;
  std::optional<Sample> sample_;
  std::vector<double> row_;
  std::size_t longest_ = 0;
};

}  // namespace hannan::sweep
