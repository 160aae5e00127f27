#include "hannan/tournament/house_play.h"

#include <utility>

namespace hannan {
namespace {

constexpr int kRoundsBetweenLooksAtClock = 64;

}  // namespace

HousePlay::HousePlay(Settings settings, EventRecord event, Games games,
                     std::vector<AgentFactory> factories, std::shared_ptr<Scribe> scribe)
    : settings_(std::move(settings)),
      event_(std::move(event)),
      games_(std::move(games)),
      factories_(std::move(factories)),
      scribe_(std::move(scribe)) {}

bool HousePlay::play_for(Duration duration) {
  const Time end = Time::clock::now() + duration;
  while (Table* const table = current_table()) {
    auto& [match, lineup, tape] = *table;
    for (int played = 0; played < kRoundsBetweenLooksAtClock && !match.round().finished();
         ++played) {
      for (std::size_t seat = 0; seat < lineup.size(); ++seat) {
        match.submit(seat, lineup[seat]->act());
      }
      for (std::size_t seat = 0; seat < lineup.size(); ++seat) {
        lineup[seat]->observe(match.view(seat));
      }
      tape.record(match);
    }
    if (Time::clock::now() >= end) {
      return true;
    }
  }
  return false;
}

HousePlay::Table* HousePlay::current_table() {
  while (!table_ || table_->match.round().finished()) {
    if (next_ == event_.matches.size()) {
      return nullptr;
    }
    const std::size_t number = next_++;
    const MatchRecord& record = event_.matches[number];
    if (record.finished() || event_.has_guest(record)) {
      continue;
    }
    table_ = std::make_unique<Table>(
        Table{make_match(settings_, event_, games_, number), {}, Tape(scribe_, number)});
    for (const std::size_t entrant : record.entrants) {
      table_->lineup.push_back(factories_[entrant](table_->match.seat(table_->lineup.size())));
    }
  }
  return table_.get();
}

}  // namespace hannan
