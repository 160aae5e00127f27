#include "hannan/cli/conductor.h"

#include <algorithm>
#include <csignal>
#include <exception>
#include <optional>

#include "hannan/cli/agent_argument.h"
#include "hannan/cli/guests.h"
#include "hannan/cli/history.h"
#include "hannan/cli/progress.h"
#include "hannan/cli/report.h"
#include "hannan/match/in_process.h"
#include "hannan/policy/catalog.h"
#include "hannan/report/trace.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

constexpr std::chrono::milliseconds kProgressInterval{200};

/// Play in process yields to signals and the progress line about this often.
constexpr std::chrono::milliseconds kSlice{20};

/// Play goes on for this many times as long as a frame for the live page took.
constexpr int kPlayOverDrawing = 20;

Trace trace_for(const Experiment& experiment, const Round<double>& round) {
  std::vector<Contestant> contestants;
  contestants.reserve(experiment.agents.size());
  for (const std::string& agent : experiment.agents) {
    contestants.push_back({agent, built_in_factory(agent) ? guarantee_of(agent) : std::nullopt});
  }
  return {round, contestants, fmt::format("seed {}", experiment.seed)};
}

class Conductor {
 public:
  Conductor(const Experiment& experiment, const Given& given, std::unique_ptr<Watch>& watch)
      : experiment_(experiment), given_(given), watch_(watch), report_(given) {
    if (given.has("--history")) {
      require_writable(given.text("--history"));
    }
  }

  Result play() {
    std::unique_ptr<Round<double>> round = make_round(experiment_.game, experiment_.rules);
    Lineup<double> lineup = seat_built_ins(experiment_, *round);
    try {
      if (experiment_.in_process) {
        play_here(*round, lineup);
      } else {
        lineup.clear();
        play_over_grpc(std::move(round));
      }
    } catch (const Failure&) {
      close_files();
      throw;
    }
    close_files();
    if (!result_) {
      throw Failure("the match has no result");
    }
    return std::move(*result_);
  }

 private:
  void play_here(Round<double>& round, const Lineup<double>& lineup) {
    for (const int signal : {SIGINT, SIGTERM}) {
      engine_.on_signal(signal, [this] { fail("interrupted"); });
    }
    begin(round);
    play_slice(round, lineup, 1);
    engine_.run_until([this] { return over(); });
    catch_trace_up();
    throw_any_failure();
  }

  void play_slice(Round<double>& round, const Lineup<double>& lineup, std::uint64_t rounds) {
    const Time slice_began = Time::clock::now();
    if (trace_) {
      rounds = std::min(rounds, trace_->next_round() - round.last().round);
    }
    const std::uint64_t last = round.last().round + rounds;
    while (history_ && round.last().round < last && !round.finished()) {
      play_round(round, lineup);
      history_->add(round.last());
    }
    play_until(round, lineup, last);
    if (round.finished()) {
      ended_ = Time::clock::now();
      end(round.summary());
      return;
    }
    if (trace_) {
      trace_->observe(round);
    }
    const bool was_short = Time::clock::now() - slice_began < kSlice;
    const std::uint64_t next = was_short ? 2 * rounds : (rounds + 1) / 2;
    engine_.post([this, &round, &lineup, next] { play_slice(round, lineup, next); });
  }

  void play_over_grpc(std::unique_ptr<Round<double>> round) {
    Guests guests(engine_, given_);
    MatchPlan plan{.match = Match(std::move(round))};
    for (const std::string& agent : experiment_.agents) {
      const std::string name = fmt::format("{} in seat {}", printable(agent), plan.entrants.size());
      plan.entrants.push_back(&guests.invite(agent, name));
    }
    plan.on_round = [this](const Match& match) { record(match.round().last()); };
    plan.on_end = [this](const MatchEnd& ending) {
      if (!ending.failure.empty()) {
        fail(ending.failure);
      }
      end(ending.summary);
    };

    guests.run_until([&] { return guests.all_joined(); });
    begin(plan.match.round());
    engine_.host().floor().start(std::move(plan));
    guests.run_until([this] { return over(); });
    throw_any_failure();
    if (const auto complaint = guests.see_off()) {
      fmt::print(stderr, "hannan: after the match, {}\n", *complaint);
    }
  }

  void record(const Outcome<double>& outcome) {
    if (round_->finished()) {
      ended_ = Time::clock::now();
    }
    if (trace_) {
      trace_->observe(*round_);
    }
    try {
      if (history_) {
        history_->add(outcome);
      }
    } catch (const Failure& unwritable) {
      fail(unwritable.what());
    }
  }

  void begin(const Round<double>& round) {
    round_ = &round;
    open_files(round);
    if (trace_ && given_.has("--watch")) {
      watch_ = std::make_unique<Watch>(*trace_);
      engine_.after(kProgressInterval, [this] { keep_page_fresh(); });
    }
    began_ = Time::clock::now();
    if (progress_.visible()) {
      engine_.after(kProgressInterval, [this] { show_progress(); });
    }
  }

  void end(Summary summary) {
    catch_trace_up();
    result_.emplace(Result{.experiment = experiment_,
                           .summary = std::move(summary),
                           .last_moves = round_->last().moves,
                           .seconds = to_seconds(ended_ - began_)});
    progress_.erase();
  }

  void show_progress() {
    if (over()) {
      return;
    }
    progress_.show(
        round_->last().round, experiment_.rules.rounds, "rounds",
        "correlated gap " + rounded(round_->gap(Equilibrium::kCorrelated, Average::kUniform)));
    engine_.after(kProgressInterval, [this] { show_progress(); });
  }

  void keep_page_fresh() {
    if (over()) {
      return;
    }
    const Time began = Time::clock::now();
    if (watch_->watched()) {
      catch_trace_up();
    }
    const Duration rest = kPlayOverDrawing * (Time::clock::now() - began);
    engine_.after(std::max<Duration>(rest, kProgressInterval), [this] { keep_page_fresh(); });
  }

  bool over() const { return result_ || failure_; }

  void fail(const std::string& reason) { failure_ = failure_.value_or(reason); }

  void throw_any_failure() const {
    if (failure_) {
      throw Failure("{}", *failure_);
    }
  }

  void catch_trace_up() {
    if (trace_) {
      trace_->catch_up(*round_);
      if (watch_) {
        watch_->show(*trace_);
      }
    }
  }

  /// A match that never begins leaves the files of an earlier one as they are.
  void open_files(const Round<double>& round) {
    if (report_.wanted() || given_.has("--watch")) {
      trace_ = trace_for(experiment_, round);
    }
    if (given_.has("--history")) {
      history_.emplace(given_.text("--history"), experiment_.rules.feedback);
    }
  }

  /// Neither file is lost with the other.
  void close_files() {
    try {
      if (trace_) {
        report_.write("match", trace_->json());
      }
    } catch (const std::runtime_error&) {
      close_history();
      throw;
    }
    close_history();
  }

  void close_history() {
    if (history_) {
      history_->close();
    }
  }

  const Experiment& experiment_;
  const Given& given_;
  std::unique_ptr<Watch>& watch_;
  ReportFile report_;
  Engine engine_{TimeControl{}};
  ProgressLine progress_;
  std::optional<History> history_;
  std::optional<Trace> trace_;
  const Round<double>* round_ = nullptr;  ///< Valid until the match is over.
  Time began_;
  Time ended_;  ///< Before the summary, whose search of a hull can take seconds.
  std::optional<Result> result_;
  std::optional<std::string> failure_;
};

}  // namespace

Result conduct(const Experiment& experiment, const Given& given, std::unique_ptr<Watch>& watch) {
  return Conductor(experiment, given, watch).play();
}

}  // namespace hannan::cli
