#include "hannan/sweep/play.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "hannan/game/catalog.h"
#include "hannan/sweep/journal.h"
#include "hannan/text/error.h"

namespace hannan::sweep {
namespace {

constexpr std::chrono::milliseconds kFlushInterval{200};

/// How far threads may get ahead of a slow batch, whose place in the journal is still open.
constexpr std::size_t kWaitingBatchesPerThread = 64;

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
    return batch.arena->play(seeds, plan.checkpoints_per_decade);
  }
  const Cell cell = plan.cells[batch.cell].with_seed(seeds.front());
  const Arena own(batch.game ? batch.game : load_game(cell.game.joined()), cell);
  return own.play(seeds, plan.checkpoints_per_decade);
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
    journal_.sync();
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
    const std::size_t most = batch.arena ? batch.arena->seeds_at_once() : 1;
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
