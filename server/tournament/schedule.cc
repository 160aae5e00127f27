#include "hannan/tournament/schedule.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "hannan/game/catalog.h"
#include "hannan/game/game_file.h"
#include "hannan/game/limits.h"
#include "hannan/host/token.h"
#include "hannan/math/random.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {
namespace {

using Group = std::vector<std::size_t>;

constexpr std::size_t kMaxSeatsInEvent = 1'000'000;

/// A hidden length is cut off at this many times its mean, which one match in 22,000 reaches.
constexpr std::uint64_t kLongestOverMean = 10;

Seed seed_of(const EventRecord& event) {
  return Seed{}.derive(event.seed);
}

std::shared_ptr<const Game> load(const GameRecord& game) {
  return game.text ? parse_game_file(game.name, *game.text) : load_game(game.name);
}

/// Adds `key=value` to a catalog spec that has such a parameter and does not give it.
void fill_in(std::string& spec, const std::string& key, std::uint64_t value) {
  const Listing& listing = find_entry("game", game_catalog(), spec).listing;
  Listing without_defaults = listing;
  for (Parameter& parameter : without_defaults.parameters) {
    parameter.fallback.clear();
  }
  if (std::ranges::count(listing.parameters, key, &Parameter::name) > 0 &&
      !Arguments(without_defaults, spec).has(key)) {
    spec += fmt::format("{}{}={}", spec.find(':') == std::string::npos ? ':' : ',', key, value);
  }
}

/// Draws the matches of one game.
class Draw {
 public:
  Draw(const Settings& settings, const EventRecord& event, const Game& game, const Seed& seed)
      : settings_(settings), event_(event), game_(game), random_(seed) {}

  /// One repetition: each group is an entrant for each seat.
  std::vector<Group> groups(Group entrants) {
    const bool is_room = settings_.format == Format::kRoom;
    if (is_room && entrants.size() != game_.seats()) {
      throw InputError("a room of {} needs a game with as many players, and {} has {}",
                       entrants.size(), game_.title(), game_.seats());
    }
    if (game_.seats() == 2 && !is_room) {
      return ordered_pairs(pools_of(entrants));
    }
    shuffle(entrants);
    const std::vector<Group> pools = pools_of(entrants);
    const std::size_t count = is_room ? 1 : std::ranges::max(pools, {}, &Group::size).size();
    std::vector<Group> groups(count);
    for (std::size_t start = 0; start < count; ++start) {
      groups[start] = neighbours(pools, start);
    }
    return groups;
  }

  /// A hidden length is geometric, so no round tells how many more will come.
  std::uint64_t length() {
    if (!settings_.hidden_length || settings_.rounds == 1) {
      return settings_.rounds;
    }
    const auto mean = static_cast<double>(settings_.rounds);
    const double further = std::log1p(-random_.uniform()) / std::log1p(-1 / mean);
    return std::min(1 + static_cast<std::uint64_t>(further), kLongestOverMean * settings_.rounds);
  }

 private:
  /// For each seat, those who may take it.
  std::vector<Group> pools_of(const Group& entrants) const {
    std::vector<std::string> players;
    std::ranges::transform(game_.players(), std::back_inserter(players), &Player::name);
    std::vector<Group> pools(game_.seats());
    for (const std::size_t entrant : entrants) {
      if (const std::string& role = event_.entrants[entrant].role; !role.empty()) {
        const std::optional<std::size_t> seat = find_name(players, role);
        if (!seat) {
          throw InputError(
              "the roster gives {} the role {}, but the players are {}; if that column is not "
              "about seats, rename it",
              quote(event_.entrants[entrant].name), quote(role), listed(players));
        }
        pools[*seat].push_back(entrant);
        continue;
      }
      for (Group& pool : pools) {
        pool.push_back(entrant);
      }
    }
    return pools;
  }

  static std::vector<Group> ordered_pairs(const std::vector<Group>& pools) {
    if (pools[0].size() * pools[1].size() > kMaxSeatsInEvent) {
      throw InputError("a round robin of {} is too large", counted(pools[0].size(), "entrant"));
    }
    std::vector<Group> pairs;
    for (const std::size_t first : pools[0]) {
      for (const std::size_t second : pools[1]) {
        if (first != second) {
          pairs.push_back({first, second});
        }
      }
    }
    return pairs;
  }

  /// Neighbours on a circle. With no roles, all the starts together put every entrant in every seat
  /// once.
  Group neighbours(const std::vector<Group>& pools, std::size_t start) const {
    Group group;
    std::set<std::size_t> seated;
    for (const Group& pool : pools) {
      std::optional<std::size_t> chosen;
      for (std::size_t step = 0; step < pool.size() && !chosen; ++step) {
        const std::size_t entrant = pool[(start + group.size() + step) % pool.size()];
        chosen = seated.insert(entrant).second ? std::optional(entrant) : std::nullopt;
      }
      if (!chosen) {
        throw InputError("too few entrants can play {} in {}, which has {}",
                         game_.players()[group.size()].name, game_.title(),
                         counted(game_.seats(), "player"));
      }
      group.push_back(*chosen);
    }
    return group;
  }

  // The standard library's shuffle differs between its makers.
  void shuffle(Group& entrants) {
    for (std::size_t left = entrants.size(); left > 1; --left) {
      std::swap(entrants[left - 1], entrants[random_.below(left)]);
    }
  }

  const Settings& settings_;
  const EventRecord& event_;
  const Game& game_;
  Random<> random_;
};

/// All matches are in play at once, so together they may ask as much as one game may.
class Budget {
 public:
  void spend(const Game& game) {
    seats_ += game.seats();
    pairs_ += count_action_pairs(game.action_counts());
    if (seats_ > kMaxSeatsInEvent || pairs_ > kMaxActionPairs) {
      throw InputError(
          "the event is too large: its matches may have {} seats in all, and fewer in "
          "games with many actions",
          with_commas(kMaxSeatsInEvent));
    }
  }

 private:
  std::size_t seats_ = 0;
  std::size_t pairs_ = 0;
};

std::vector<MatchRecord> draw_matches(const Settings& settings, const EventRecord& event,
                                      const Games& games, const Group& entrants) {
  std::vector<MatchRecord> matches;
  Budget budget;
  for (std::size_t game = 0; game < games.size(); ++game) {
    const Seed seed = seed_of(event).derive("draw", event.matches.size()).derive("game", game);
    Draw draw(settings, event, *games[game], seed);
    for (std::uint64_t repetition = 0; repetition < settings.repetitions; ++repetition) {
      for (Group& group : draw.groups(entrants)) {
        budget.spend(*games[game]);
        matches.push_back({.game = game, .rounds = draw.length(), .entrants = std::move(group)});
      }
    }
  }
  if (matches.empty()) {
    throw InputError("too few entrants are in for any match");
  }
  return matches;
}

}  // namespace

Games load_games(const EventRecord& event) {
  Games games;
  std::ranges::transform(event.games, std::back_inserter(games), load);
  return games;
}

DrawnEvent draw_event(const Settings& settings, std::span<const std::size_t> present) {
  EventRecord event;
  event.name = settings.name;
  event.fingerprint = settings.fingerprint();
  event.settings = settings.text;
  event.seed = settings.seed.value_or(new_token());
  event.entrants = settings.entrants;
  Games games;
  for (GameRecord game : settings.games) {
    if (!game.text) {
      fill_in(game.name, "seed", seed_of(event).derive("game", games.size()).word(0));
    }
    if (!game.text && settings.format == Format::kRoom) {
      fill_in(game.name, "players", present.size());
    }
    games.push_back(load(game));
    game.feedback = settings.feedback.value_or(default_feedback(*games.back()));
    event.games.push_back(std::move(game));
  }
  event.matches = draw_matches(settings, event, games, {present.begin(), present.end()});
  return {std::move(event), std::move(games)};
}

std::vector<MatchRecord> draw_latecomer(const Settings& settings, const EventRecord& event,
                                        const Games& games, std::size_t entrant) {
  if (settings.format == Format::kRoom) {
    throw InputError("the room's match has begun, and has no free seat");
  }
  Group taking_part = event.seated();
  if (std::ranges::count(taking_part, entrant) > 0) {
    throw InputError("{} is taking part already", event.entrants[entrant].name);
  }
  taking_part.push_back(entrant);
  auto matches = draw_matches(settings, event, games, taking_part);
  // The other pairs have met. A circle is played whole, or the latecomer's neighbours would have
  // some seats more often than others.
  std::erase_if(matches, [&](const MatchRecord& match) {
    return match.entrants.size() <= 2 && std::ranges::count(match.entrants, entrant) == 0;
  });
  Budget budget;
  const auto spend = [&](const MatchRecord& match) { budget.spend(*games[match.game]); };
  std::ranges::for_each(event.matches, spend);
  std::ranges::for_each(matches, spend);
  return matches;
}

Seed match_seed(const EventRecord& event, std::uint64_t sitting, std::size_t number) {
  return seed_of(event).derive("sitting", sitting).derive("match", number);
}

Match make_match(const Settings& settings, const EventRecord& event, const Games& games,
                 std::size_t number) {
  const MatchRecord& match = event.matches[number];
  const Rules rules{.rounds = match.rounds,
                    .feedback = event.games[match.game].feedback,
                    .seed = match_seed(event, event.sitting, number),
                    .tremble = settings.noise};
  Twists twists{.is_public = settings.is_public};
  if (settings.hidden_length) {
    twists.announced_rounds = kLongestOverMean * settings.rounds;
  }
  return Match(make_round(games[match.game], rules), twists);
}

}  // namespace hannan
