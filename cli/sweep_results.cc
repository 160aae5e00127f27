#include "hannan/cli/sweep_results.h"

#include <algorithm>

#include "hannan/cli/grid.h"
#include "hannan/cli/json.h"
#include "hannan/cli/sweep_report.h"
#include "hannan/sweep/tables.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/table.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

using sweep::CellSummary;
using sweep::Plan;

constexpr std::size_t kMaxCellsPrinted = 24;

std::string describe_plan(const Plan& plan) {
  return fmt::format("{}: {} x {}", counted(plan.runs(), "run"), counted(plan.cells.size(), "cell"),
                     counted(plan.seeds.count, "seed"));
}

TextRow cell_heading(const Plan& plan) {
  TextRow row = {"game", "agents"};
  row.insert(row.end(), plan.grid_columns.begin(), plan.grid_columns.end());
  return row;
}

TextRow cell_row(const sweep::Cell& cell) {
  TextRow row = {cell.game.joined(), cell.agents.joined()};
  row.insert(row.end(), cell.grid.begin(), cell.grid.end());
  return row;
}

std::string format_cells(const Plan& plan, const std::vector<TextRow>& rows) {
  return format_table(rows, cell_heading(plan).size()) +
         note_on_rest(plan.cells.size(), kMaxCellsPrinted);
}

/// What is said of a sweep once its tables are written.
class Digest {
 public:
  explicit Digest(const Plan& plan) : plan_(plan), rows_{cell_heading(plan)} {
    rows_.front().insert(rows_.front().end(), {"rounds", "cce_gap", "ce_gap"});
  }

  void add(const CellSummary& summary) {
    const sweep::Cell& cell = plan_.cells[summary.cell];
    if (failed_ == 0 && summary.failed > 0) {
      first_error_ = fmt::format("{} in {}, {}", cell.agents.joined(), cell.game.joined(),
                                 summary.first_error);
    }
    failed_ += summary.failed;
    replay_ = replay_.empty() ? summary.replay : replay_;
    if (summary.cell < kMaxCellsPrinted) {
      TextRow& row = rows_.emplace_back(cell_row(cell));
      const bool has_one_length =
          summary.curve(sweep::kRoundsPlayed) == nullptr && !summary.rounds.empty();
      row.push_back(has_one_length ? std::to_string(summary.rounds.back())
                                   : last_median(summary, sweep::kRoundsPlayed));
      row.push_back(last_median(summary, "cce_gap"));
      row.push_back(last_median(summary, "ce_gap"));
    }
  }

  /// Throws a Failure afterwards if any run failed.
  void print(const std::string& folder, bool as_json) const {
    if (as_json) {
      print_json({{"out", folder},
                  {"cells", plan_.cells.size()},
                  {"runs", plan_.runs()},
                  {"failed", failed_},
                  {"replay", replay_}});
    } else {
      print_result(fmt::format(
          "{}. Medians at the end:\n\n{}\nWrote results.csv, summary.csv and report.html in {}.\n"
          "cells.csv has the command that replays a row, from the spec's folder. For example:\n"
          "  {}\n",
          describe_plan(plan_), format_cells(plan_, rows_), printable(folder), replay_));
    }
    if (failed_ > 0) {
      throw Failure("{} of {} failed, and results.csv says why. The first: {}",
                    with_commas(failed_), counted(plan_.runs(), "run"), first_error_);
    }
  }

 private:
  static std::string last_median(const CellSummary& summary, std::string_view figure) {
    const sweep::Curve* curve = summary.curve(figure);
    return curve != nullptr ? rounded(curve->points.back().median()) : "-";
  }

  const Plan& plan_;
  std::vector<TextRow> rows_;
  std::uint64_t failed_ = 0;
  std::string first_error_;
  std::string replay_;
};

}  // namespace

std::string preview_of(const Plan& plan) {
  std::vector<TextRow> rows = {cell_heading(plan)};
  for (std::size_t cell = 0; cell < std::min(plan.cells.size(), kMaxCellsPrinted); ++cell) {
    rows.push_back(cell_row(plan.cells[cell]));
  }
  return fmt::format("{}.\n\n{}", describe_plan(plan), format_cells(plan, rows));
}

void write_results(const Plan& plan, const std::string& manifest,
                   const std::vector<const sweep::Folder*>& shards, const sweep::Folder& out,
                   const std::string& out_as_typed, bool as_json) {
  Digest digest(plan);
  SweepReport report(plan);
  sweep::write_tables(plan, manifest, shards, out, [&](const CellSummary& cell) {
    digest.add(cell);
    report.add(cell);
  });
  sweep::Draft(out, "report.html").publish(report.html());
  digest.print(out_as_typed, as_json);
}

}  // namespace hannan::cli
