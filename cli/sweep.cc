#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <numeric>

#include <poll.h>
#include <sched.h>
#include <unistd.h>

#include "hannan/cli/commands.h"
#include "hannan/cli/json.h"
#include "hannan/cli/progress.h"
#include "hannan/cli/sweep_report.h"
#include "hannan/math/sha256.h"
#include "hannan/sweep/play.h"
#include "hannan/sweep/tables.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/table.h"
#include "hannan/text/version.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

using sweep::CellSummary;
using sweep::Deal;
using sweep::Folder;
using sweep::Plan;
using Lock = sweep::LockedFile::Lock;

constexpr std::size_t kMaxSweepThreads = 4'096;
constexpr std::size_t kMaxCellsPrinted = 24;

/// Those that a scheduler or `taskset` allows this process.
std::size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/// Reads `I/N`. Shard N is shard 0, so that an array may count from either 0 or 1.
std::pair<std::uint64_t, std::uint64_t> parse_shard(const std::string& text) {
  const auto parts = split(text, '/');
  if (parts.size() != 2) {
    throw InputError("--shard must be of the form I/N, such as 0/7, not {}", quote(text));
  }
  const std::uint64_t shards = require_count("N in --shard I/N", parts[1], 1, sweep::kMaxShards);
  return {require_count("I in --shard I/N", parts[0], 0, shards) % shards, shards};
}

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
  const std::size_t left_out = plan.cells.size() + 1 - rows.size();
  return format_table(rows, cell_heading(plan).size()) +
         (left_out > 0 ? fmt::format("  and {} more\n", with_commas(left_out)) : "");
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
  void print(const std::filesystem::path& folder, bool as_json) const {
    if (as_json) {
      print_json({{"out", folder.string()},
                  {"cells", plan_.cells.size()},
                  {"runs", plan_.runs()},
                  {"failed", failed_},
                  {"replay", replay_}});
    } else {
      print_result(fmt::format(
          "{}. Medians at the end:\n\n{}\nWrote results.csv, summary.csv and report.html in {}.\n"
          "cells.csv has the command that replays a row, from the spec's folder. For example:\n"
          "  {}\n",
          describe_plan(plan_), format_cells(plan_, rows_), printable(folder.string()), replay_));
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

Digest write_results(const Plan& plan, const std::string& manifest,
                     const std::vector<const Folder*>& shards, const Folder& out) {
  Digest digest(plan);
  SweepReport report(plan);
  sweep::write_tables(plan, manifest, shards, out, [&](const CellSummary& cell) {
    digest.add(cell);
    report.add(cell);
  });
  sweep::Draft(out, "report.html").publish(report.html());
  return digest;
}

/// A program that asked for JSON and has died will never collect the result.
void end_if_output_is_closed() {
  pollfd output{.fd = STDOUT_FILENO, .events = 0, .revents = 0};
  if (poll(&output, 1, 0) > 0 && (output.revents & POLLERR) != 0) {
    std::raise(SIGTERM);
  }
}

void play_shards(const sweep::Job& job, const std::vector<std::uint64_t>& shards, bool as_json) {
  std::uint64_t total = 0;
  for (const std::uint64_t shard : shards) {
    total += job.deal.size(shard);
  }
  ProgressLine progress;
  const auto began = std::chrono::steady_clock::now();
  std::uint64_t before = 0;  // In the shards that are over.
  std::uint64_t resumed = 0;
  for (const std::uint64_t shard : shards) {
    bool is_first = true;
    sweep::play_shard(job, shard, [&](std::uint64_t done_in_shard) {
      resumed += std::exchange(is_first, false) ? done_in_shard : 0;
      const std::uint64_t done = before + done_in_shard;
      if (done > resumed) {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
        const auto left = spent / (done - resumed) * (total - done);
        progress.show(done, total, "runs", fmt::format("about {:.0f} s left", left.count()));
      } else if (total > 0) {
        progress.show(done, total, "runs", "playing on " + counted(job.threads, "thread"));
      }
      if (as_json) {
        end_if_output_is_closed();
      }
    });
    before += job.deal.size(shard);
  }
}

void print_dry_run(const sweep::Job& job, bool as_json) {
  const Plan& plan = job.plan;
  std::uint64_t done = 0;
  std::vector<std::uint64_t> unfinished;
  for (std::uint64_t shard = 0; shard < job.deal.shards(); ++shard) {
    const auto runs = sweep::runs_done(job.folder, job.inputs.manifest(), shard, job.deal.shards());
    done += runs;
    if (runs < job.deal.size(shard)) {
      unfinished.push_back(shard);
    }
  }
  if (as_json) {
    Json files = Json::object();
    for (const auto& [name, file] : job.inputs.files()) {
      files[name] = file.sha256;
    }
    print_json({{"version", version()},
                {"manifest_sha256", sha256(job.inputs.manifest())},
                {"files", files},
                {"cells", plan.cells.size()},
                {"runs", plan.runs()},
                {"runs_done", done},
                {"shards", job.folder.shards() ? Json(job.deal.shards()) : Json()},
                {"unfinished_shards", unfinished}});
    return;
  }
  std::vector<TextRow> rows = {cell_heading(plan)};
  for (std::size_t cell = 0; cell < std::min(plan.cells.size(), kMaxCellsPrinted); ++cell) {
    rows.push_back(cell_row(plan.cells[cell]));
  }
  print_result(fmt::format("{}.\n\n{}\nThe spec is sound, with {} left to play.\n",
                           describe_plan(plan), format_cells(plan, rows),
                           counted(plan.runs() - done, "run")));
}

void run_sweep(const Given& given) {
  const bool as_json = given.has("--json");
  const bool is_dry = given.has("--dry-run");
  const bool is_shard = given.has("--shard");
  const auto [shard, shards] = parse_shard(given.text("--shard", "0/1"));
  const std::size_t threads = given.count("--threads", usable_cores(), 1, kMaxSweepThreads);
  if (given.text("--out").empty() && !is_dry) {
    throw InputError("--out is needed, to name the folder for the results");
  }
  const std::filesystem::path spec = given.text("FILE.toml");
  const Plan plan = sweep::read_plan(spec);

  // With no --out, a dry run looks in a folder that cannot exist.
  const Folder folder(std::filesystem::absolute(given.text("--out", "/dev/null")));
  std::filesystem::current_path(std::filesystem::absolute(spec).parent_path());
  sweep::Inputs inputs(plan);
  sweep::GameShelf games;
  // Whoever wrote a manifest has checked its cells.
  if (!folder.manifest().value_or("").starts_with(inputs.manifest())) {
    sweep::check_cells(plan, games);
  }
  inputs.add_play(sweep::hash_play(plan, games));
  folder.require_fit(inputs.manifest());
  const Deal deal(plan.runs(), is_shard ? shards : folder.shards().value_or(1));
  folder.require_shards(deal.shards());
  const sweep::Job job{plan, inputs, folder, games, deal, threads};
  if (is_dry) {
    print_dry_run(job, as_json);
    return;
  }

  const auto lock = folder.claim(plan, inputs.manifest(), is_shard ? Lock::kShared : Lock::kAlone);
  if (is_shard) {
    play_shards(job, {shard}, as_json);
    if (as_json) {
      print_json({{"shard", shard}, {"shards", shards}, {"runs", deal.size(shard)}});
    } else {
      print_result(fmt::format("Shard {}/{} has its {}. Once all have: hannan merge {}\n", shard,
                               shards, counted(deal.size(shard), "run"),
                               sweep::shell_word(printable(given.text("--out")))));
    }
    return;
  }
  std::vector<std::uint64_t> all(deal.shards());
  std::iota(all.begin(), all.end(), 0);
  play_shards(job, all, as_json);
  write_results(plan, inputs.manifest(), std::vector(all.size(), &folder), folder)
      .print(given.text("--out"), as_json);
}

void run_merge(const Given& given) {
  const std::vector<std::string>& names = given.all("DIR");
  if (names.size() > 1 && !given.has("--out")) {
    throw InputError("--out is needed, to name the folder that several are merged into");
  }
  std::vector<Folder> sources(names.begin(), names.end());
  std::string manifest;
  for (const Folder& source : sources) {
    const std::optional<std::string> own = source.manifest();
    if (!own) {
      throw InputError("{} has no sweep; name a folder that `hannan sweep` was given as --out",
                       source.name());
    }
    manifest = manifest.empty() ? *own : manifest;
    source.require_fit(manifest);
  }
  const Plan plan = sweep::read_plan(sources.front().spec());
  sources.front().require_fit(sweep::manifest_head(plan));

  const Folder out(given.text("--out", names.front()));
  out.require_fit(manifest);
  sources.push_back(out);
  const std::vector<const Folder*> shards = sweep::find_shards(plan, manifest, sources);
  const auto lock = out.claim(plan, manifest, Lock::kAlone);
  write_results(plan, manifest, shards, out).print(out.path(), given.has("--json"));
}

}  // namespace

Command sweep_command() {
  return {.name = "sweep",
          .summary = "Play every game, line-up, grid value and seed in a file, into one table",
          .examples = {"hannan sweep examples/sweep.toml --dry-run",
                       "hannan sweep examples/sweep.toml --out results",
                       "hannan sweep examples/sweep.toml --out results --shard 3/7"},
          .options = {{"FILE.toml", "", "The games, agents, settings and seeds", Occurs::kOnce},
                      {"--out", "DIR", "The folder for results. The same command resumes there"},
                      {"--threads", "N", "How many to play on (default: one for each core)"},
                      {"--shard", "I/N", "Play only this part of N, counting from 0 or from 1"},
                      {"--dry-run", "", "Check the spec and count its runs, writing nothing"},
                      {"--json", "", "Print the outcome as JSON"}},
          .run = run_sweep};
}

Command merge_command() {
  return {.name = "merge",
          .summary = "Write a sweep's results from its shards, if all are there",
          .examples = {"hannan merge results", "hannan merge part-* --out results"},
          .options = {{"DIR", "", "The folders that the shards were given", Occurs::kOnceOrMore},
                      {"--out", "DIR", "The folder for results (default: the one DIR)"},
                      {"--json", "", "Print the outcome as JSON"}},
          .run = run_merge};
}

}  // namespace hannan::cli
