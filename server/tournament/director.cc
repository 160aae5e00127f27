#include "hannan/tournament/director.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "hannan/text/error.h"
#include "hannan/text/place.h"
#include "hannan/text/words.h"

namespace hannan {

void check_playable(const Settings& settings, const House& house) {
  std::vector<std::size_t> everyone(settings.entrants.size());
  std::iota(everyone.begin(), everyone.end(), 0);
  const auto [event, games] = draw_event(settings, everyone);
  for (std::size_t game = 0; game < games.size(); ++game) {
    const auto first = std::ranges::find(event.matches, game, &MatchRecord::game);
    if (first == event.matches.end()) {
      throw InputError("too few entrants can play {}", games[game]->title());
    }
    const Match match = make_match(settings, event, games, first - event.matches.begin());
    for (std::size_t seat = 0; seat < games[game]->seats(); ++seat) {
      for (const EntrantRecord& entrant : event.entrants) {
        if (!entrant.is_guest()) {
          house.check(entrant.agent, match.seat(seat));
        }
      }
    }
  }
}

Director::Director(const Venue& venue) : venue_(venue) {
  venue.engine.host().watch_presence([this] {
    venue_.engine.post([this] {
      if (tournament_) {
        tournament_->begin_if_all_are_in();
      }
    });
  });
}

Settings Director::prepare(const std::filesystem::path& path) const {
  Settings settings = read_settings(path);
  at_place(printable(path.string()), [&] { check_playable(settings, venue_.house); });
  return settings;
}

Tournament& Director::open(Settings settings, bool anew) {
  if (tournament_ && !tournament_->over()) {
    throw InputError("{} is not over; wait for it, or end it with `hannan admin tournament stop`",
                     tournament_->settings().name);
  }
  tournament_ = Tournament::open(venue_, std::move(settings), anew);
  return *tournament_;
}

v1::DirectTournamentResponse Director::direct(const v1::DirectTournamentRequest& request) {
  if (!tournament_) {
    throw InputError("no tournament is open; `hannan admin tournament open FILE.toml` opens one");
  }
  switch (request.order()) {
    case v1::ORDER_BEGIN:
      tournament_->begin();
      break;
    case v1::ORDER_PAUSE:
    case v1::ORDER_RESUME:
      tournament_->set_paused(request.order() == v1::ORDER_PAUSE);
      break;
    case v1::ORDER_ADMIT:
      tournament_->admit(request.name());
      break;
    case v1::ORDER_STOP:
      tournament_->stop("the organiser stopped it");
      break;
    default:
      break;
  }
  v1::DirectTournamentResponse response;
  *response.mutable_status() = tournament_->status();
  return response;
}

std::vector<std::pair<std::string, std::string>> Director::roster_tokens() const {
  std::vector<std::pair<std::string, std::string>> tokens;
  for (const EntrantRecord& entrant : tournament_->settings().entrants) {
    if (entrant.is_guest() && !venue_.keyring.tokens().at(entrant.name).empty()) {
      tokens.emplace_back(entrant.name, venue_.keyring.tokens().at(entrant.name));
    }
  }
  return tokens;
}

}  // namespace hannan
