#include "simulation.h"

#include <utility>

#include <gtest/gtest.h>

#include "hannan/text/error.h"

namespace hannan::testing {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Together these are less than a bank, so only a long silence can cost a move.
constexpr std::size_t kMostSteps = 500;
constexpr Duration kShortDelay = 100ms;

/// Enough that a match's first rounds are on the disk before it ends.
constexpr std::uint64_t kRoundsOfLongMatch = 660;

/// More than any student here is allowed for a batch.
constexpr Duration kLongestAllowance = 2500ms;

Settings draw_settings(std::uint64_t seed, Random<>& random) {
  const std::size_t players = 2 + random.below(2);
  Settings settings;
  settings.games = {{fmt::format("random:players={},actions=3", players)}};
  settings.feedback = random.below(4) == 0 ? Feedback::kPayoff : Feedback::kActions;
  const bool is_long = players == 3 && random.below(8) == 0;
  settings.rounds = is_long ? kRoundsOfLongMatch : 2 + random.below(12);
  settings.hidden_length = !is_long && random.below(2) == 0;
  settings.seed = std::to_string(seed);
  for (std::size_t student = 0; student <= players; ++student) {
    settings.entrants.push_back({fmt::format("student {}", student)});
  }
  // Only one, since matches among house agents alone are sliced by the real clock.
  if (random.below(2) == 0) {
    settings.entrants.push_back({.name = "exp3", .agent = "exp3"});
  }
  return settings;
}

void expect_kept(const EventRecord& before, const EventRecord& after) {
  ASSERT_EQ(before.matches.size(), after.matches.size());
  for (std::size_t number = 0; number < before.matches.size(); ++number) {
    if (before.matches[number].finished()) {
      ASSERT_TRUE(after.matches[number].finished()) << "a match reported as finished was lost";
      EXPECT_EQ(after.matches[number].results[0].score, before.matches[number].results[0].score);
    }
  }
}

}  // namespace

Simulation::Simulation(std::uint64_t seed, fs::path folder)
    : random_(Seed::from_number(seed)),
      settings_(draw_settings(seed, random_)),
      folder_(std::move(folder)),
      database_(folder_ / "database") {
  fs::remove_all(folder_);
  fs::create_directory(folder_);
  const char* const agent = settings_.feedback == Feedback::kPayoff ? "exp3" : "swap";
  for (const EntrantRecord& entrant : settings_.entrants) {
    if (entrant.is_guest()) {
      students_.emplace_back(entrant.name, agent, ledger_);
    }
  }
  start_referee();
  open_tournament();
}

std::vector<Simulation::Fault> Simulation::faults() {
  using enum Trouble;
  return {
      {kNetwork, 300, [this] { victim().step(); }},
      {kNetwork, 120,
       [this] { referee_->executor.run_one(random_.below(ManualExecutor::kThreads)); }},
      {kNetwork, 4, [this] { play_undisturbed(random_.below(2 * settings_.rounds)); }},
      {kNetwork, 20, [this] { wait(kShortDelay); }},
      {kNetwork, 10, [this] { victim().leave_connection(); }},
      {kNetwork, 10, [this] { victim().lose_connection(); }},
      {kNetwork, 20, [this] { victim().deliver_late(random_); }},
      {kNetwork, 15, [this] { victim().repeat_answer(random_); }},
      {kNetwork, 4, [this] { order(v1::ORDER_PAUSE); }},
      {kNetwork, 10, [this] { wait_in_pause(); }},
      {kNetwork, 25, [this] { order(v1::ORDER_RESUME); }},
      {kRestarts, 5, [this] { victim().restart(); }},
      {kRestarts, 1, [this] { reopen_after([this] { order(v1::ORDER_STOP); }); }},
      {kRestarts, 1, [this] { reopen_after([this] { interrupt_referee(); }); }},
      {kRestarts, 2, [this] { reopen_after([this] { kill_referee(); }); }},
      {kAnything, 20, [this] { wait(random_.below(40) * 1s); }},
      {kAnything, 40, [this] { victim().spoil_answer(random_); }},
      {kAnything, 20, [this] { order(v1::ORDER_BEGIN); }},
      {kAnything, 20, [this] { order(v1::ORDER_ADMIT, victim().name()); }},
      {kAnything, 3, [this] { replace_token(victim()); }},
      {kAnything, 1, [this] { referee_->keyring.revoke(students_.back().name()); }},
  };
}

void Simulation::suffer(Trouble trouble) {
  const std::vector<Fault> all = faults();
  std::vector<const Fault*> urn;
  for (const Fault& fault : all) {
    urn.insert(urn.end(), fault.trouble <= trouble ? fault.weight : 0, &fault);
  }
  for (std::size_t steps = random_.below(kMostSteps); steps > 0; --steps) {
    urn[random_.below(urn.size())]->inflict();
    referee_->executor.advance();
    serve(1);
  }
}

void Simulation::recover() {
  get_play_going();
  while (serve(students_.size()) || run_tasks()) {
  }
  ASSERT_EQ(stage(), v1::TOURNAMENT_STAGE_FINISHED) << "a match waits, though all have answered";
  for (const auto& [name, entrant] : referee_->executor.host().entrants()) {
    EXPECT_TRUE(entrant.revoked || entrant.mailbox().held() == 0) << name << " still holds a seat";
  }
}

void Simulation::abandon() {
  get_play_going();
  const Duration patience =
      TimeControl().bank + TimeBank::kMissesBeforeGivingUp * kLongestAllowance;
  const Time end = referee_->executor.now() + patience * (students_.size() - 1);
  while (referee_->executor.now() < end) {
    if (!serve(1) && !run_tasks()) {
      wait(500ms);
    }
  }
  ASSERT_EQ(stage(), v1::TOURNAMENT_STAGE_FINISHED) << "a match has outlasted every bank";
}

std::vector<Action> Simulation::audit() {
  EXPECT_EQ(students_.front().notices(), "") << "an entrant heard of what others did";
  return ledger_.audit(referee_->store, referee_->store.load(tournament_->event().id));
}

std::vector<std::uint64_t> Simulation::missed_moves() const {
  std::vector<std::uint64_t> missed(settings_.entrants.size());
  for (const MatchRecord& match : tournament_->event().matches) {
    for (std::size_t seat = 0; seat < match.results.size(); ++seat) {
      missed[match.entrants[seat]] += match.results[seat].missed_moves;
    }
  }
  return missed;
}

void Simulation::start_referee() {
  referee_.reset();
  referee_ = std::make_unique<ManualReferee>(database_);
  for (Student& student : students_) {
    student.turn_to(*referee_);
  }
}

void Simulation::open_tournament() {
  tournament_ = &referee_->director.open(settings_, /*anew=*/false);
  ledger_.forget_unfinished(tournament_->event());
}

void Simulation::reopen_after(const std::function<void()>& ending) {
  const EventRecord before = tournament_->event();
  ending();
  open_tournament();
  if (before.id != 0) {
    expect_kept(before, tournament_->event());
  }
}

// The next referee gets the files as they are now, before this one can close them.
void Simulation::kill_referee() {
  const std::string wreck = std::exchange(database_, database_.string() + "+");
  fs::copy(wreck, database_);
  fs::copy(wreck + "-wal", database_.string() + "-wal");
  start_referee();
}

void Simulation::interrupt_referee() {
  referee_->executor.host().wind_up("the referee shut down");
  for (std::size_t steps = random_.below(20); steps > 0; --steps) {
    referee_->executor.run_one(random_.below(ManualExecutor::kThreads));
    referee_->executor.advance();
    victim().step();
  }
  start_referee();
}

void Simulation::replace_token(Student& student) {
  referee_->keyring.issue({student.name()});
  student.restart();
}

void Simulation::order(v1::Order order, const std::string& name) {
  v1::DirectTournamentRequest request;
  request.set_order(order);
  request.set_name(name);
  const v1::TournamentStage before = stage();
  try {
    referee_->director.direct(request);
  } catch (const InputError&) {
    EXPECT_EQ(stage(), before) << "an order that was refused changed the stage";
  }
  referee_->executor.advance();
}

void Simulation::get_play_going() {
  if (stage() == v1::TOURNAMENT_STAGE_LOBBY) {
    serve(students_.size());
    order(v1::ORDER_BEGIN);
  }
  order(v1::ORDER_RESUME);
}

void Simulation::play_undisturbed(std::size_t steps) {
  for (; steps > 0; --steps) {
    run_tasks();
    for (Student& student : students_) {
      student.step();
    }
  }
}

void Simulation::wait(Duration duration) {
  ManualExecutor& executor = referee_->executor;
  const Time end = executor.time + duration;
  while (executor.time < end) {
    if (const Time due = executor.advance(); !serve(1)) {
      executor.time = std::clamp(due, executor.time, end);
    }
  }
}

void Simulation::wait_in_pause() {
  if (stage() == v1::TOURNAMENT_STAGE_PAUSED) {
    Host& host = referee_->executor.host();
    const TimeBank& clock = host.entrant(victim().name()).clock();
    const Duration bank = clock.bank();
    const std::uint64_t played = host.floor().rounds_played();
    wait(1h);
    EXPECT_EQ(host.floor().rounds_played(), played) << "a round closed in a pause";
    EXPECT_GE(clock.bank(), bank) << "a pause cost time";
  }
}

// The first so many students answer until none has a batch. Returns whether anything happened.
bool Simulation::serve(std::size_t students) {
  bool happened = false;
  for (bool busy = true; std::exchange(busy, false);) {
    for (std::size_t student = 0; student < students; ++student) {
      busy = students_[student].step() || busy;
    }
    happened = happened || busy;
  }
  return happened;
}

// Returns whether anything happened.
bool Simulation::run_tasks() {
  ManualExecutor& executor = referee_->executor;
  const std::uint64_t played = executor.host().floor().rounds_played();
  bool happened = executor.advance() <= executor.time;
  for (std::size_t thread = 0; thread < ManualExecutor::kThreads; ++thread) {
    happened = executor.run_one(thread) || happened;
  }
  return happened || executor.host().floor().rounds_played() > played;
}

}  // namespace hannan::testing
