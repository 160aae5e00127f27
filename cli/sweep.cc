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
#include "hannan/cli/sweep_results.h"
#include "hannan/math/sha256.h"
#include "hannan/sweep/play.h"
#include "hannan/sweep/tables.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/version.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

using sweep::Deal;
using sweep::Folder;
using sweep::Plan;
using Lock = sweep::LockedFile::Lock;

constexpr std::size_t kMaxSweepThreads = 4'096;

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
  print_result(fmt::format("{}\nThe spec is sound, with {} left to play.\n", preview_of(plan),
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
  write_results(plan, inputs.manifest(), std::vector(all.size(), &folder), folder,
                given.text("--out"), as_json);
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

}  // namespace hannan::cli
