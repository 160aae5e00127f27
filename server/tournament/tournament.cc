#include "hannan/tournament/tournament.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include <spdlog/spdlog.h>

#include "hannan/text/error.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

/// Matches among house agents share a thread with the house's moves in all others.
constexpr std::chrono::milliseconds kHouseSlice{5};

/// A roster may have been corrected, but another section of the course is another event.
bool is_same_class(const EventRecord& event, const Settings& settings) {
  std::set<std::string> roster;
  for (const EntrantRecord& entrant : settings.entrants) {
    roster.insert(entrant.name);
  }
  const auto guests = std::ranges::count_if(event.entrants, &EntrantRecord::is_guest);
  const auto kept = std::ranges::count_if(event.entrants, [&](const EntrantRecord& entrant) {
    return entrant.is_guest() && roster.contains(entrant.name);
  });
  return guests == 0 ? std::ranges::none_of(settings.entrants, &EntrantRecord::is_guest)
                     : 2 * kept >= guests;
}

std::optional<EventRecord> find_stored(Store& store, const Settings& settings) {
  for (auto ids = store.event_ids(settings.fingerprint()); !ids.empty(); ids.pop_back()) {
    if (EventRecord event = store.load(ids.back()); is_same_class(event, settings)) {
      return event;
    }
  }
  return std::nullopt;
}

std::vector<SeatResult> scores_so_far(const Match& match) {
  std::vector<SeatResult> scores(match.round().game().seats());
  for (std::size_t seat = 0; seat < scores.size(); ++seat) {
    scores[seat] = {.score = match.score(seat), .missed_moves = match.missed_moves(seat)};
  }
  return scores;
}

double share_of_rounds(const EventRecord& so_far, const EventRecord& planned) {
  std::uint64_t played = 0;
  std::uint64_t all = 0;
  for (std::size_t number = 0; number < planned.matches.size(); ++number) {
    played += so_far.matches[number].finished() ? so_far.matches[number].rounds : 0;
    all += planned.matches[number].rounds;
  }
  return all == 0 ? 0 : static_cast<double>(played) / static_cast<double>(all);
}

}  // namespace

template <class Task>
auto Tournament::on_engine(Task task) {
  return [&engine = venue_.engine, weak = weak_from_this(), task](auto... arguments) {
    engine.post([weak, task, ... arguments = std::move(arguments)]() mutable {
      if (const auto self = weak.lock()) {
        std::invoke(task, *self, std::move(arguments)...);
      }
    });
  };
}

std::shared_ptr<Tournament> Tournament::open(const Venue& venue, Settings settings, bool anew) {
  std::optional<EventRecord> stored = find_stored(venue.store, settings);
  if (stored && !stored->finished()) {
    spdlog::info("event {} stopped after {} of its {} matches; {}", stored->id,
                 stored->finished_matches(), stored->matches.size(),
                 anew ? "--again sets it aside, and starts a new one" : "it will be resumed");
  }
  auto tournament = std::make_shared<Tournament>(venue, std::move(settings));
  if (stored && !anew) {
    tournament->event_ = std::move(*stored);
    tournament->finished_ = tournament->event_.finished_matches();
    if (tournament->event_.finished()) {
      tournament->stage_ = v1::TOURNAMENT_STAGE_FINISHED;
    }
  }
  std::vector<std::string> newcomers;
  for (const EntrantRecord& entrant : tournament->settings_.entrants) {
    if (entrant.is_guest() && !venue.keyring.tokens().contains(entrant.name)) {
      newcomers.push_back(entrant.name);
    }
  }
  venue.keyring.issue(newcomers);
  venue.engine.host().expect_return(!tournament->over());
  const auto look_at_lobby = tournament->on_engine(&Tournament::begin_if_all_are_in);
  look_at_lobby();
  return tournament;
}

Tournament::Tournament(const Venue& venue, Settings settings)
    : venue_(venue), settings_(std::move(settings)) {}

Tournament::~Tournament() {
  if (scribe_) {
    scribe_->close();
  }
}

void Tournament::begin() {
  require_stage({v1::TOURNAMENT_STAGE_LOBBY});
  if (event_.id == 0) {
    std::vector<std::size_t> present;
    for (std::size_t index = 0; const EntrantRecord& entrant : settings_.entrants) {
      if (!entrant.is_guest() || venue_.engine.host().entrant(entrant.name).present()) {
        present.push_back(index);
      }
      ++index;
    }
    DrawnEvent drawn = draw_event(settings_, present);
    drawn.event.id = venue_.store.save(drawn.event);
    event_ = std::move(drawn.event);
    games_ = std::move(drawn.games);
  } else {
    games_ = load_games(event_);
    venue_.store.resume(event_.id);
    ++event_.sitting;
  }
  start_scribe();
  stage_ = v1::TOURNAMENT_STAGE_PLAYING;
  spdlog::info("{} begins as event {}; matches to play: {}", event_.name, event_.id,
               event_.matches.size() - finished_);

  std::vector<AgentFactory> factories;
  factories.reserve(event_.entrants.size());
  for (const EntrantRecord& entrant : event_.entrants) {
    factories.push_back(entrant.is_guest() ? nullptr : venue_.house.factory(entrant.agent));
  }
  idle_house_play_ = std::make_shared<HousePlay>(settings_, event_, games_, factories, scribe_);
  continue_house_play();
  for (std::size_t number = 0; number < event_.matches.size(); ++number) {
    if (const MatchRecord& match = event_.matches[number];
        !match.finished() && event_.has_guest(match)) {
      host_match(number);
    }
  }
}

void Tournament::begin_if_all_are_in() {
  if (stage_ == v1::TOURNAMENT_STAGE_LOBBY &&
      std::ranges::all_of(expected_guests(), &Entrant::present)) {
    try {
      begin();
    } catch (const std::exception& error) {
      stop(error.what());
    }
  }
}

void Tournament::set_paused(bool paused) {
  require_stage({paused ? v1::TOURNAMENT_STAGE_PLAYING : v1::TOURNAMENT_STAGE_PAUSED});
  stage_ = paused ? v1::TOURNAMENT_STAGE_PAUSED : v1::TOURNAMENT_STAGE_PLAYING;
  for (const auto& [number, table] : tables_) {
    venue_.engine.host().floor().hold(table->id, paused, venue_.engine.now());
  }
  continue_house_play();
  spdlog::info("{} {}", event_.name, paused ? "is paused" : "goes on");
}

void Tournament::admit(const std::string& name) {
  require_stage({v1::TOURNAMENT_STAGE_PLAYING, v1::TOURNAMENT_STAGE_PAUSED});
  const Entrant& guest = venue_.engine.host().entrant(name);
  if (!guest.present()) {
    throw InputError("{} is not connected, or is only practising", guest.name());
  }
  EventRecord grown = event_;
  const auto known = std::ranges::find(grown.entrants, guest.name(), &EntrantRecord::name);
  const std::size_t entrant = known - grown.entrants.begin();
  if (known == grown.entrants.end()) {
    const auto listed = std::ranges::find(settings_.entrants, guest.name(), &EntrantRecord::name);
    grown.entrants.push_back(listed == settings_.entrants.end() ? EntrantRecord{guest.name()}
                                                                : *listed);
  }
  std::ranges::move(draw_latecomer(settings_, grown, games_, entrant),
                    std::back_inserter(grown.matches));
  venue_.store.save(grown);
  const std::size_t first_new = event_.matches.size();
  event_ = std::move(grown);
  for (std::size_t number = first_new; number < event_.matches.size(); ++number) {
    host_match(number);
  }
  spdlog::info("{} is admitted", guest.name());
}

void Tournament::stop(const std::string& reason) {
  if (over()) {
    return;
  }
  stage_ = v1::TOURNAMENT_STAGE_STOPPED;
  failure_ = reason;
  spdlog::warn("{} has stopped: {}", settings_.name, reason);
  for (const auto& [number, table] : std::exchange(tables_, {})) {
    venue_.engine.host().floor().cancel(table->id, "the tournament has stopped");
  }
  if (scribe_) {
    scribe_->close();
  }
}

v1::TournamentStatus Tournament::status() const {
  v1::TournamentStatus status;
  status.set_name(settings_.name);
  status.set_event(event_.id);
  status.set_stage(stage_);
  status.set_failure(failure_);
  status.set_matches(event_.matches.size());
  status.set_finished_matches(finished_);
  for (const Entrant* guest : expected_guests()) {
    *(guest->present() ? status.add_present() : status.add_missing()) = guest->name();
  }
  return status;
}

Scoreboard Tournament::scoreboard() const {
  Scoreboard board{event_};
  const auto& in_play = venue_.engine.host().floor().matches();
  for (const auto& [number, table] : tables_) {
    MatchRecord& record = board.event.matches[number];
    if (const auto hosted = in_play.find(table->id); hosted == in_play.end()) {
      record.results = table->final_scores;
    } else if (const Match& match = hosted->second.match; match.open_round() > 1) {
      record.results = scores_so_far(match);
      record.rounds = match.round().last().round;
    }
  }
  board.share_played = share_of_rounds(board.event, event_);
  return board;
}

Installment Tournament::unstored_rounds(std::size_t match) const {
  const auto table = tables_.find(match);
  return table == tables_.end() ? Installment{.match = match} : table->second->tape.unstored();
}

bool Tournament::over() const {
  return stage_ == v1::TOURNAMENT_STAGE_FINISHED || stage_ == v1::TOURNAMENT_STAGE_STOPPED;
}

void Tournament::require_stage(std::initializer_list<v1::TournamentStage> stages) const {
  if (std::ranges::count(stages, stage_) == 0) {
    throw InputError("that cannot be done now: {} is {}", settings_.name, describe_stage(stage_));
  }
}

// The whole roster until the event is drawn, and then those who have a match left.
std::vector<const Entrant*> Tournament::expected_guests() const {
  std::vector<const Entrant*> guests;
  const auto expect = [&](const EntrantRecord& entrant) {
    if (entrant.is_guest()) {
      guests.push_back(&venue_.engine.host().entrant(entrant.name));
    }
  };
  if (event_.id == 0) {
    std::ranges::for_each(settings_.entrants, expect);
  }
  for (const std::size_t entrant : event_.seated(std::not_fn(&MatchRecord::finished))) {
    expect(event_.entrants[entrant]);
  }
  std::erase_if(guests, [](const Entrant* guest) { return guest->revoked; });
  return guests;
}

void Tournament::start_scribe() {
  scribe_ = std::make_shared<Scribe>(
      venue_.store.path(), event_.id, std::bind_front(&Executor::write_behind, &venue_.engine),
      Scribe::Listener{.on_stored = on_engine(&Tournament::note_stored),
                       .on_failure = on_engine(&Tournament::stop)});
}

void Tournament::host_match(std::size_t number) {
  Host& host = venue_.engine.host();
  MatchPlan plan{.match = make_match(settings_, event_, games_, number), .stakes = Stakes::kTimed};
  for (const std::size_t index : event_.matches[number].entrants) {
    const EntrantRecord& entrant = event_.entrants[index];
    plan.entrants.push_back(entrant.is_guest() ? &host.entrant(entrant.name)
                                               : &venue_.house.entrant(entrant.agent));
  }
  const auto table = std::make_shared<Table>(Table{Tape(scribe_, number)});
  plan.on_round = [table](const Match& match) { table->tape.record(match); };
  plan.on_end = [table, stop = on_engine(&Tournament::stop)](const MatchEnd& end) {
    table->final_scores = scores_so_far(end.hosted.match);
    if (!end.failure.empty()) {
      stop(end.failure);
    }
  };
  tables_[number] = table;
  table->id = host.floor().start(std::move(plan));
  if (stage_ == v1::TOURNAMENT_STAGE_PAUSED) {
    host.floor().hold(table->id, true, venue_.engine.now());
  }
}

void Tournament::continue_house_play() {
  if (stage_ != v1::TOURNAMENT_STAGE_PLAYING || !idle_house_play_) {
    return;
  }
  const auto hand_back = on_engine([](Tournament& self, std::shared_ptr<HousePlay> play) {
    self.idle_house_play_ = std::move(play);
    self.continue_house_play();
  });
  venue_.engine.offload(
      [play = std::move(idle_house_play_), hand_back, stop = on_engine(&Tournament::stop)] {
        try {
          if (play->play_for(kHouseSlice)) {
            hand_back(play);
          }
        } catch (const std::exception& error) {
          stop(fmt::format("a house agent failed: {}", error.what()));
        }
      });
}

void Tournament::note_stored(std::vector<Installment> endings) {
  for (Installment& ending : endings) {
    event_.matches[ending.match].results = std::move(ending.results);
    tables_.erase(ending.match);
    spdlog::debug("stored match {}", ending.match);
  }
  finished_ += endings.size();
  if (finished_ == event_.matches.size() && !over()) {
    stage_ = v1::TOURNAMENT_STAGE_FINISHED;
    venue_.engine.host().expect_return(false);
    spdlog::info("{} has finished", event_.name);
  }
}

std::string describe_stage(v1::TournamentStage stage) {
  switch (stage) {
    case v1::TOURNAMENT_STAGE_LOBBY:
      return "in its lobby";
    case v1::TOURNAMENT_STAGE_PLAYING:
      return "in play";
    case v1::TOURNAMENT_STAGE_PAUSED:
      return "paused";
    case v1::TOURNAMENT_STAGE_FINISHED:
      return "finished";
    default:
      return "stopped";
  }
}

}  // namespace hannan
