#include "hannan/sweep/play.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <limits>
#include <map>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "hannan/analysis/phi_gap.h"
#include "hannan/game/catalog.h"
#include "hannan/match/rule_options.h"
#include "hannan/policy/seeded_runs.h"
#include "hannan/sweep/journal.h"
#include "hannan/text/place.h"

namespace hannan::sweep {
namespace {

constexpr std::chrono::milliseconds kFlushInterval{200};

/// How far threads may get ahead of a slow batch, whose place in the journal is still open.
constexpr std::size_t kWaitingBatchesPerThread = 64;

/// The trial that tells builds apart. Each shard of a sweep pays for it.
constexpr std::size_t kMaxTrialCells = 100;
constexpr std::uint64_t kTrialRounds = 32;

Rules rules_of(const Game& game, const std::vector<Entry>& settings) {
  static const std::vector<Option> options = rule_options();
  Given::Values values;
  for (std::size_t index = 0; index < options.size(); ++index) {
    values[options[index].names] = settings[index].words;
  }
  return read_rules(game, Given(std::move(values)));
}

/// A cell that is ready to play.
struct Arena {
  Arena(const std::shared_ptr<const Game>& game, const Cell& cell)
      : Arena(game, cell, rules_of(*game, cell.settings)) {}

  Arena(const std::shared_ptr<const Game>& game, const Cell& cell, Rules chosen)
      : rules(std::move(chosen)), runs(game, one_for_each_seat(*game, cell.agents.words), rules) {}

  Rules rules;
  SeededRuns runs;
};

/// Messages name the options of `hannan run`, and a spec has settings in their place.
std::string in_words_of_spec(std::string message) {
  for (const char* kind : {"actions", "mixed", "payoff"}) {
    message = filled(message, fmt::format("--feedback {}", kind),
                     fmt::format(R"(feedback = "{}")", kind));
  }
  for (const Option& option : rule_options()) {
    message = filled(message, option.names, setting_name(option.names));
  }
  return filled(message, "give -a once for each, or once", "name one for each, or one");
}

/// Finds what is wrong with a cell that could not be set up: one setting, or else the line-up.
[[noreturn]] void refuse_cell(const Plan& plan, const Game& game, const Cell& cell,
                              const InputError& error) {
  for (std::size_t index = 0; index < cell.settings.size(); ++index) {
    std::vector<Entry> alone(cell.settings.size());
    alone[index] = cell.settings[index];
    try {
      rules_of(game, alone);
    } catch (const InputError& own) {
      throw InputError("{}: {}", plan.place(alone[index].line), in_words_of_spec(own.what()));
    }
  }
  throw InputError("{}: {} in {}: {}", plan.place(cell.agents.line), quote(cell.agents.joined()),
                   quote(cell.game.joined()), in_words_of_spec(error.what()));
}

Checkpoint checkpoint_of(const Summary& summary) {
  constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  const std::vector<SeatSummary>& seats = summary.uniform.seats;
  double welfare = 0;
  for (const SeatSummary& seat : seats) {
    welfare += seat.average_payoff;
  }
  const bool has_phi = !summary.phi.empty();
  return {.round = summary.rounds,
          .figures = {summary.uniform.cce_gap, summary.uniform.ce_gap, summary.nash_gap,
                      summary.weighted.cce_gap, summary.weighted.ce_gap, welfare,
                      seats[0].average_payoff, seats.size() > 1 ? seats[1].average_payoff : kNone,
                      has_phi ? phi_gap(summary, &PhiRegret::regret) : kNone,
                      has_phi ? phi_gap(summary, &PhiRegret::hull_regret_at_most) : kNone}};
}

std::string play_seeds(const Arena& arena, std::span<const std::uint64_t> seeds,
                       unsigned per_decade) {
  RunRecord blank;
  blank.cap = arena.rules.rounds;
  blank.has_target = arena.rules.until.has_value();
  std::vector<RunRecord> runs(seeds.size(), blank);
  arena.runs.play(seeds, per_decade, [&](std::size_t run, const Summary& summary) {
    runs[run].checkpoints.push_back(checkpoint_of(summary));
    runs[run].reached = summary.reached;
  });
  std::string records;
  for (const RunRecord& run : runs) {
    append_record(run, records);
  }
  return records;
}

/// Adds a cell's game, agents and settings to `names`, without their parameters. Returns whether
/// any was new.
bool add_names(const Cell& cell, std::set<std::string>& names) {
  const std::size_t before = names.size();
  const auto add = [&](const std::string& word) { names.insert(word.substr(0, word.find(':'))); };
  add(in_catalog(cell.game.joined()) ? cell.game.joined() : "a file");
  std::ranges::for_each(cell.agents.words, add);
  for (const Entry& setting : cell.settings) {
    std::ranges::for_each(setting.words, add);
  }
  return names.size() > before;
}

/// The record of a cell's first rounds, or nothing if they fail.
std::string play_trial(const Cell& open, std::uint64_t seed, GameShelf& games) try {
  const Cell cell = open.with_seed(seed);
  const auto game = games.get(cell.game.joined());
  Rules rules = rules_of(*game, cell.settings);
  rules.rounds = std::min(rules.rounds, kTrialRounds);
  return play_seeds(Arena(game, cell, std::move(rules)), {&seed, 1}, 0);
} catch (const Failure&) {
  return "";
} catch (const InputError&) {
  return "";
}

/// Neighbouring runs of a shard, all of one cell.
struct Batch {
  std::uint64_t position = 0;
  std::size_t cell = 0;
  std::vector<std::uint64_t> seeds;
  std::shared_ptr<const Game> game;    ///< Null if each seed has its own.
  std::shared_ptr<const Arena> arena;  ///< Null if anything depends on the seed.
};

std::string play_together(const Plan& plan, const Batch& batch,
                          std::span<const std::uint64_t> seeds) {
  if (batch.arena) {
    return play_seeds(*batch.arena, seeds, plan.checkpoints_per_decade);
  }
  const Cell cell = plan.cells[batch.cell].with_seed(seeds.front());
  const Arena own(batch.game ? batch.game : load_game(cell.game.joined()), cell);
  return play_seeds(own, seeds, plan.checkpoints_per_decade);
}

/// The seeds' records. Errors of the machine, such as a lack of memory, are no result, and escape.
std::string play_or_record_failure(const Plan& plan, const Batch& batch,
                                   std::span<const std::uint64_t> seeds) {
  RunRecord failed;
  try {
    return play_together(plan, batch, seeds);
  } catch (const Failure& error) {
    failed.error = error.what();
  } catch (const InputError& error) {
    failed.error = error.what();
  }
  std::string records;
  if (seeds.size() == 1) {
    append_record(failed, records);
    return records;
  }
  for (const std::uint64_t& seed : seeds) {
    records += play_or_record_failure(plan, batch, {&seed, 1});
  }
  return records;
}

/// Threads that take batches in order, and put them back in order.
class Crew {
 public:
  Crew(const Job& job, std::uint64_t shard, LockedFile& journal, std::uint64_t done)
      : job_(job),
        shard_(shard),
        size_(job.deal.size(shard)),
        journal_(journal),
        taken_(done),
        written_(done) {}

  void play(const OnProgress& on_progress) {
    {
      std::vector<std::jthread> threads;
      guard([&] {
        const std::size_t count = std::min(job_.threads, size_ - written_);
        while (threads.size() < count) {
          threads.emplace_back([this] { guard([this] { work(); }); });
        }
        watch(on_progress);
      });
    }
    if (failure_) {
      std::rethrow_exception(failure_);
    }
    journal_.flush();
  }

 private:
  struct Played {
    std::size_t runs;
    std::string records;
  };

  /// The first exception on any thread stops them all.
  void guard(const std::function<void()>& step) {
    try {
      step();
    } catch (const std::exception&) {
      const std::scoped_lock lock(mutex_);
      failure_ = failure_ ? failure_ : std::current_exception();
      room_.notify_all();
      ended_.notify_all();
    }
  }

  void watch(const OnProgress& on_progress) {
    std::unique_lock lock(mutex_);
    while (
        !ended_.wait_for(lock, kFlushInterval, [this] { return failure_ || written_ == size_; })) {
      journal_.flush();
      const std::uint64_t done = written_;
      lock.unlock();
      on_progress(done);
      lock.lock();
    }
  }

  void work() {
    while (const std::optional<Batch> batch = take()) {
      std::string records = play_or_record_failure(job_.plan, *batch, batch->seeds);
      job_.inputs.require_unchanged(batch->cell);
      hand_in(batch->position, {batch->seeds.size(), std::move(records)});
    }
  }

  std::optional<Batch> take() {
    std::unique_lock lock(mutex_);
    room_.wait(lock, [this] {
      return failure_ || waiting_.size() < kWaitingBatchesPerThread * job_.threads;
    });
    if (failure_ || taken_ == size_) {
      return std::nullopt;
    }
    const Plan& plan = job_.plan;
    turn_to(plan.cell_of(job_.deal.run(shard_, taken_)));
    Batch batch = blank_;
    batch.position = taken_;
    const std::size_t most = batch.arena ? batch.arena->runs.seeds_at_once() : 1;
    for (; batch.seeds.size() < most && taken_ < size_; ++taken_) {
      const std::uint64_t run = job_.deal.run(shard_, taken_);
      if (plan.cell_of(run) != batch.cell) {
        break;
      }
      batch.seeds.push_back(plan.seed_of(run));
    }
    return batch;
  }

  void turn_to(std::size_t index) {
    if (has_cell_ && index == blank_.cell) {
      return;
    }
    const Cell& cell = job_.plan.cells[index];
    job_.inputs.require_unchanged(index);
    has_cell_ = false;
    blank_ = {};
    blank_.cell = index;
    if (!cell.game.mentions(kSeedPlaceholder)) {
      blank_.game = job_.games.get(cell.game.joined());
    }
    if (!cell.mentions(kSeedPlaceholder)) {
      blank_.arena = std::make_shared<Arena>(blank_.game, cell);
    }
    has_cell_ = true;
  }

  void hand_in(std::uint64_t position, Played played) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(position, std::move(played));
    while (auto next = waiting_.extract(written_)) {
      journal_.append(next.mapped().records);
      written_ += next.mapped().runs;
    }
    room_.notify_all();
    if (written_ == size_) {
      ended_.notify_all();
    }
  }

  const Job& job_;
  std::uint64_t shard_;
  std::uint64_t size_;

  std::mutex mutex_;  ///< Guards all that follows.
  std::condition_variable room_;
  std::condition_variable ended_;
  LockedFile& journal_;
  std::uint64_t taken_;
  std::uint64_t written_;
  std::map<std::uint64_t, Played> waiting_;
  Batch blank_;  ///< What the batches of the cell at hand have in common.
  bool has_cell_ = false;
  std::exception_ptr failure_;
};

}  // namespace

std::shared_ptr<const Game> GameShelf::get(const std::string& name) {
  if (!game_ || name != name_) {
    game_.reset();
    game_ = load_game(name);
    name_ = name;
  }
  return game_;
}

void check_cells(const Plan& plan, GameShelf& games) {
  for (const Cell& open : plan.cells) {
    const Cell cell = open.with_seed(plan.seeds[0]);
    const auto game =
        at_place(plan.place(cell.game.line), [&] { return games.get(cell.game.joined()); });
    try {
      const Arena arena(game, cell);
    } catch (const InputError& error) {
      refuse_cell(plan, *game, cell, error);
    }
  }
}

std::string hash_play(const Plan& plan, GameShelf& games) {
  std::set<std::string> names;
  std::string records;
  std::size_t tried = 0;
  for (const Cell& cell : plan.cells) {
    if (tried < kMaxTrialCells && add_names(cell, names)) {
      records += play_trial(cell, plan.seeds[0], games);
      ++tried;
    }
  }
  return sha256(records);
}

void play_shard(const Job& job, std::uint64_t shard, const OnProgress& on_progress) {
  const std::uint64_t shards = job.deal.shards();
  LockedFile journal = job.folder.open_journal(shard, shards);
  const std::string heading = journal_heading(job.inputs.manifest(), shard, shards);
  JournalReader reader(job.folder.journal(shard, shards), heading);
  const std::uint64_t done = std::min(reader.count(), job.deal.size(shard));
  journal.cut_to(reader.good_bytes());
  if (reader.good_bytes() == 0) {
    journal.append(heading);
  }
  on_progress(done);
  Crew(job, shard, journal, done).play(on_progress);
}

}  // namespace hannan::sweep
