#include "hannan/tournament/standings.h"

#include <algorithm>
#include <cmath>

#include <boost/math/distributions/students_t.hpp>

namespace hannan {
namespace {

/// One entrant's side of a finished match.
struct Appearance {
  const MatchRecord* match;
  std::size_t seat;

  const SeatResult& result() const { return match->results[seat]; }
};

using Appearances = std::vector<Appearance>;

template <class Value>
double mean_of(const Appearances& appearances, Value value) {
  double total = 0;
  for (const Appearance& appearance : appearances) {
    total += value(appearance);
  }
  return total / static_cast<double>(appearances.size());
}

double mean_score(const Appearances& appearances) {
  return mean_of(appearances, [](const Appearance& own) { return own.result().score; });
}

double mean_per_round(const Appearances& appearances, double SeatResult::* total) {
  return mean_of(appearances, [&](const Appearance& own) {
    return own.result().*total / static_cast<double>(own.match->rounds);
  });
}

/// Student's interval, with the matches as the sample.
std::optional<double> margin_of(const Appearances& appearances) {
  if (appearances.size() < 2) {
    return std::nullopt;
  }
  const double mean = mean_score(appearances);
  const double spread = mean_of(
      appearances, [&](const Appearance& own) { return std::pow(own.result().score - mean, 2); });
  const auto freedom = static_cast<double>(appearances.size() - 1);
  return quantile(boost::math::students_t(freedom), 0.975) * std::sqrt(spread / freedom);
}

std::map<std::size_t, double> head_to_head_of(const Appearances& appearances) {
  std::map<std::size_t, Appearances> by_opponent;
  for (const Appearance& own : appearances) {
    if (own.match->entrants.size() == 2) {
      by_opponent[own.match->entrants[1 - own.seat]].push_back(own);
    }
  }
  std::map<std::size_t, double> means;
  for (const auto& [opponent, meetings] : by_opponent) {
    means[opponent] = mean_score(meetings);
  }
  return means;
}

std::size_t count_forfeits(const Appearances& appearances) {
  return std::ranges::count_if(
      appearances, [](const Appearance& own) { return is_forfeit(*own.match, own.seat); });
}

bool is_spoilt(const Appearance& own, const std::vector<bool>& dropped_out) {
  for (std::size_t seat = 0; seat < own.match->entrants.size(); ++seat) {
    if (seat != own.seat &&
        (is_forfeit(*own.match, seat) || dropped_out[own.match->entrants[seat]])) {
      return !is_forfeit(*own.match, own.seat);
    }
  }
  return false;
}

void measure(const Appearances& all, const std::vector<bool>& dropped_out, Standing& standing) {
  Appearances counted = all;
  std::erase_if(counted, [&](const Appearance& own) { return is_spoilt(own, dropped_out); });
  if (counted.empty()) {
    counted = all;
  }
  standing.matches = all.size();
  standing.counted_matches = counted.size();
  standing.forfeits = count_forfeits(all);
  standing.mean_payoff = mean_score(counted);
  standing.margin = margin_of(counted);
  standing.external_regret = mean_per_round(counted, &SeatResult::external_regret);
  standing.swap_regret = mean_per_round(counted, &SeatResult::swap_regret);
  standing.head_to_head = head_to_head_of(all);
  for (const Appearance& own : all) {
    standing.missed_moves += own.result().missed_moves;
  }
}

/// Sums in another order differ in their last bits, which must not break a tie.
bool is_tied(double mean, double other) {
  return std::abs(mean - other) <= 1e-12 * std::max(std::abs(mean), std::abs(other));
}

void assign_ranks(std::vector<Standing>& standings) {
  std::ranges::sort(standings, [](const Standing& one, const Standing& other) {
    return std::tie(other.mean_payoff, one.entrant) < std::tie(one.mean_payoff, other.entrant);
  });
  std::optional<double> mean_above;
  for (std::size_t place = 0; place < standings.size(); ++place) {
    if (const std::optional<double> mean = standings[place].mean_payoff) {
      const bool shares_rank = mean_above && is_tied(*mean, *mean_above);
      standings[place].rank = shares_rank ? standings[place - 1].rank : place + 1;
      mean_above = mean;
    }
  }
}

}  // namespace

bool is_forfeit(const MatchRecord& match, std::size_t seat) {
  return 2 * match.results[seat].missed_moves > match.rounds;
}

std::vector<Standing> compute_standings(const EventRecord& event) {
  std::vector<Appearances> appearances(event.entrants.size());
  for (const MatchRecord& match : event.matches) {
    for (std::size_t seat = 0; seat < match.results.size(); ++seat) {
      appearances[match.entrants[seat]].push_back({&match, seat});
    }
  }
  std::vector<bool> dropped_out(appearances.size());
  for (std::size_t entrant = 0; entrant < appearances.size(); ++entrant) {
    dropped_out[entrant] = 2 * count_forfeits(appearances[entrant]) > appearances[entrant].size();
  }
  std::vector<Standing> standings(event.entrants.size());
  for (std::size_t entrant = 0; entrant < standings.size(); ++entrant) {
    standings[entrant].entrant = entrant;
    if (!appearances[entrant].empty()) {
      measure(appearances[entrant], dropped_out, standings[entrant]);
    }
  }
  assign_ranks(standings);
  return standings;
}

}  // namespace hannan
