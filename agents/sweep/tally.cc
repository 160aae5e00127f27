#include "hannan/sweep/tally.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "hannan/analysis/checkpoints.h"
#include "hannan/text/words.h"

namespace hannan::sweep {

const Curve* CellSummary::curve(std::string_view figure) const {
  const auto found = std::ranges::find(curves, figure, &Curve::figure);
  return found == curves.end() ? nullptr : &*found;
}

Tally::Tally(const Plan& plan, std::size_t cell, std::filesystem::path scratch)
    : plan_(plan), scratch_(std::move(scratch)) {
  summary_.cell = cell;
}

void Tally::add(const RunRecord& run, std::uint64_t seed) {
  if (run.checkpoints.empty()) {
    if (++summary_.failed == 1) {
      summary_.first_error = fmt::format("seed {}: {}", seed, printable(run.error));
    }
    return;
  }
  Sample& sample = sample_ ? *sample_ : begin(run, seed);
  row_.clear();
  const std::size_t last = run.checkpoints.size() - 1;
  for (std::size_t index = 0; index < summary_.rounds.size(); ++index) {
    const Checkpoint& checkpoint = run.checkpoints[std::min(index, last)];
    row_.insert(row_.end(), checkpoint.figures.begin(), checkpoint.figures.end());
    if (figures_.size() > kFigureNames.size()) {
      row_.push_back(static_cast<double>(checkpoint.round));
      row_.push_back(run.reached && index >= last ? 1 : 0);
    }
  }
  sample.add(row_);
  longest_ = std::max(longest_, run.checkpoints.size());
}

CellSummary Tally::finish() && {
  summary_.rounds.resize(std::min(longest_, summary_.rounds.size()));
  for (std::size_t figure = 0; sample_ && figure < figures_.size(); ++figure) {
    Curve curve{.figure = figures_[figure], .points = {}};
    for (std::size_t index = 0; index < summary_.rounds.size(); ++index) {
      curve.points.push_back(sample_->describe(index * figures_.size() + figure));
    }
    if (!std::isnan(curve.points.front().mean)) {
      summary_.curves.push_back(std::move(curve));
    }
  }
  return std::move(summary_);
}

Sample& Tally::begin(const RunRecord& run, std::uint64_t seed) {
  for (std::uint64_t round = 0; round < run.cap;) {
    round = next_checkpoint(round, plan_.checkpoints_per_decade, run.cap);
    summary_.rounds.push_back(round);
  }
  figures_.assign(kFigureNames.begin(), kFigureNames.end());
  if (run.has_target) {
    figures_.insert(figures_.end(), {kRoundsPlayed, kReached});
  }
  const std::string command = plan_.cells[summary_.cell].replay_command();
  summary_.replay = filled(filled(command, kSeedPlaceholder, std::to_string(seed)), "{round}",
                           std::to_string(run.checkpoints.back().round));
  return sample_.emplace(summary_.rounds.size() * figures_.size(), scratch_);
}

}  // namespace hannan::sweep
