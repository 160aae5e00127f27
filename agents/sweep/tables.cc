#include "hannan/sweep/tables.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/compile.h>
#include <fmt/ranges.h>

#include "hannan/sweep/journal.h"
#include "hannan/sweep/shard.h"
#include "hannan/text/csv.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan::sweep {
namespace {

/// A number stays one, and anything else stays text.
std::string grid_cell(const std::string& value) {
  const bool is_number = parse_number(value) && value.find('/') == std::string::npos;
  return value.empty() || is_number ? value : csv_text_cell(value);
}

std::string names_of(const Cell& cell) {
  return csv_text_cell(cell.game.joined()) + "," + csv_text_cell(cell.agents.joined());
}

class TableWriter {
 public:
  TableWriter(const Plan& plan, OutputFile& results, OutputFile& summary, OutputFile& cells)
      : plan_(plan), results_(results), summary_(summary), cells_(cells) {
    std::string ending;
    for (const std::string& column : plan.grid_columns) {
      ending += column + ",";
    }
    ending += "cell\n";
    results.write(fmt::format("game,agents,seed,round,{},stop_reason,error,{}",
                              fmt::join(kFigureNames, ","), ending));
    summary.write("game,agents,round,figure,runs,mean,min,q10,q25,median,q75,q90,max," + ending);
    cells.write("game,agents,runs,failed,command," + ending);
  }

  void begin_cell(std::size_t index) {
    cell_ = &plan_.cells[index];
    names_ = names_of(*cell_);
    follows_seed_ = cell_->mentions(kSeedPlaceholder);
    ending_.clear();
    for (const std::string& value : cell_->grid) {
      ending_ += grid_cell(value) + ",";
    }
    ending_ += fmt::format("{}\n", index);
  }

  void add_run(const RunRecord& run, std::uint64_t seed) {
    const std::string start =
        fmt::format("{},{},", follows_seed_ ? names_of(cell_->with_seed(seed)) : names_, seed);
    rows_.clear();
    const fmt::appender out(rows_);
    if (run.checkpoints.empty()) {
      fmt::format_to(out, "{}{},failed,{},{}", start, std::string(kFigureNames.size(), ','),
                     csv_text_cell(printable(run.error)), ending_);
    }
    const std::string_view stop_reason = run.reached ? "reached" : "rounds";
    for (const Checkpoint& checkpoint : run.checkpoints) {
      fmt::format_to(out, FMT_COMPILE("{}{}"), start, checkpoint.round);
      for (const double figure : checkpoint.figures) {
        rows_.push_back(',');
        if (!std::isnan(figure)) {
          fmt::format_to(out, FMT_COMPILE("{}"), figure);
        }
      }
      const bool is_end = &checkpoint == &run.checkpoints.back();
      fmt::format_to(out, FMT_COMPILE(",{},,{}"), is_end ? stop_reason : "", ending_);
    }
    results_.write({rows_.data(), rows_.size()});
  }

  void end_cell(const CellSummary& cell) {
    const std::uint64_t sound = plan_.seeds.count - cell.failed;
    for (std::size_t index = 0; index < cell.rounds.size(); ++index) {
      for (const Curve& curve : cell.curves) {
        const Statistics& point = curve.points[index];
        summary_.write(fmt::format("{},{},{},{},{},{},{}", names_, cell.rounds[index], curve.figure,
                                   sound, point.mean, fmt::join(point.quantiles, ","), ending_));
      }
    }
    cells_.write(fmt::format("{},{},{},{},{}", names_, plan_.seeds.count, cell.failed,
                             csv_text_cell(cell_->replay_command()), ending_));
  }

 private:
  const Plan& plan_;
  OutputFile& results_;
  OutputFile& summary_;
  OutputFile& cells_;
  const Cell* cell_ = nullptr;
  bool follows_seed_ = false;
  std::string names_;
  std::string ending_;
  fmt::memory_buffer rows_;
};

JournalReader read_journal(const Folder& folder, const std::string& manifest, std::uint64_t shard,
                           std::uint64_t shards) {
  return {folder.journal(shard, shards), journal_heading(manifest, shard, shards)};
}

std::uint64_t count_shards(std::span<const Folder> sources) {
  for (const Folder& source : sources) {
    if (const auto count = source.shards()) {
      std::ranges::for_each(sources, [&](const Folder& each) { each.require_shards(*count); });
      return *count;
    }
  }
  throw Failure("no shard has begun in {}", sources.front().name());
}

}  // namespace

std::uint64_t runs_done(const Folder& folder, const std::string& manifest, std::uint64_t shard,
                        std::uint64_t shards) {
  return read_journal(folder, manifest, shard, shards).count();
}

std::vector<const Folder*> find_shards(const Plan& plan, const std::string& manifest,
                                       std::span<const Folder> sources) {
  const Deal deal(plan.runs(), count_shards(sources));
  std::vector<const Folder*> found(deal.shards());
  std::vector<std::string> gaps;
  for (std::uint64_t shard = 0; shard < deal.shards(); ++shard) {
    std::optional<std::uint64_t> most;
    for (const Folder& source : sources) {
      if (found[shard] == nullptr &&
          std::filesystem::exists(source.journal(shard, deal.shards()))) {
        most = std::max(most.value_or(0), runs_done(source, manifest, shard, deal.shards()));
        found[shard] = most >= deal.size(shard) ? &source : nullptr;
      }
    }
    if (deal.size(shard) == 0) {
      found[shard] = &sources.front();
    } else if (!most) {
      gaps.push_back(fmt::format("{}/{} is missing", shard, deal.shards()));
    } else if (found[shard] == nullptr) {
      gaps.push_back(fmt::format("{}/{} has {} of {}", shard, deal.shards(), with_commas(*most),
                                 counted(deal.size(shard), "run")));
    }
  }
  if (!gaps.empty()) {
    throw Failure("{} of {} not finished: {}; play each with --shard, and merge again",
                  with_commas(gaps.size()), counted(deal.shards(), "shard"), listed(gaps));
  }
  return found;
}

void write_tables(const Plan& plan, const std::string& manifest,
                  std::span<const Folder* const> shards, const Folder& out,
                  const std::function<void(const CellSummary&)>& on_cell) {
  const Deal deal(plan.runs(), shards.size());
  std::vector<JournalReader> journals;
  journals.reserve(shards.size());
  for (std::uint64_t shard = 0; shard < shards.size(); ++shard) {
    journals.push_back(read_journal(*shards[shard], manifest, shard, shards.size()));
  }

  const auto write_cell = [&](TableWriter& writer, std::size_t cell) {
    writer.begin_cell(cell);
    Tally tally(plan, cell, out.scratch("sample"));
    RunRecord record;
    for (std::uint64_t run = cell * plan.seeds.count; plan.cell_of(run) == cell; ++run) {
      if (!journals[deal.shard_of(run)].next(record)) {
        throw Failure("shard {}/{} changed during the merge", deal.shard_of(run), shards.size());
      }
      writer.add_run(record, plan.seed_of(run));
      tally.add(record, plan.seed_of(run));
    }
    const CellSummary summary = std::move(tally).finish();
    writer.end_cell(summary);
    on_cell(summary);
  };

  Draft results(out, "results.csv");
  Draft summary(out, "summary.csv");
  Draft cells(out, "cells.csv");
  TableWriter writer(plan, results.file, summary.file, cells.file);
  for (std::size_t cell = 0; cell < plan.cells.size(); ++cell) {
    write_cell(writer, cell);
  }
  cells.publish();
  summary.publish();
  results.publish();
}

}  // namespace hannan::sweep
