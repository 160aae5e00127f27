#include "hannan/analysis/phi_accounts.h"

#include <algorithm>
#include <utility>

#include "hannan/game/concave_game.h"
#include "hannan/math/deviations/catalog.h"
#include "hannan/math/maximize.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {

SeatDeviations load_seat_deviations(const Game& game, std::span<const std::string> specs) {
  if (specs.size() > 1 && specs.size() != game.seats()) {
    throw InputError("there are {} for {}; give one for all, or one for each",
                     counted(specs.size(), "deviation set"), counted(game.seats(), "player"));
  }
  const auto* concave = dynamic_cast<const ConcaveGame*>(&game);
  SeatDeviations deviations;
  for (std::size_t seat = 0; seat < game.seats() && !specs.empty(); ++seat) {
    const ConvexSet set = concave ? concave->set(seat) : Simplex{game.action_counts()[seat]};
    deviations.push_back(
        std::make_shared<DeviationSet>(load_deviations(specs[seat % specs.size()], set)));
  }
  return deviations;
}

class PhiAccounts::Account {
 public:
  Account(const Game& game, std::size_t seat, DeviationSet deviations, std::uint64_t rounds,
          std::size_t history_bytes)
      : concave_(dynamic_cast<const ConcaveGame*>(&game)),
        seat_(seat),
        coordinates_(game.players()[seat].actions),
        deviations_(std::move(deviations)),
        gains_(deviations_.size()),
        tangent_gains_(gains_),
        latest_(gains_),
        image_(coordinates_.size()),
        slope_(image_),
        payoff_width_(game.range(seat).width()) {
    if (concave_ && gains_.size() > 1 && gains_.size() <= kMaxHullMaps) {
      record_size_ = 1 + coordinates_.size() + concave_->condition_count();
      history_limit_ = std::min(rounds * record_size_, history_bytes / sizeof(double));
      history_.reserve(history_limit_);
    }
  }

  void record(const Outcome<double>& outcome) {
    const std::span<const double> point = outcome.moves.points[seat_];
    deviations_.set_gains(point, outcome.gradients[seat_], latest_);
    add_scaled<double>(tangent_gains_, 1, latest_);
    if (concave_) {
      const Record played = {outcome.payoffs[seat_], point, outcome.conditions[seat_]};
      for (std::size_t map = 0; map < latest_.size(); ++map) {
        deviations_.apply(map, point, image_);
        latest_[map] = concave_->payoff(seat_, played.conditions, image_, slope_) - played.payoff;
      }
      keep(played);
    }
    add_scaled<double>(gains_, 1, latest_);
  }

  PhiRegret regret() const {
    const auto best = static_cast<std::size_t>(std::ranges::max_element(gains_) - gains_.begin());
    std::vector<double> only_best(gains_.size());
    only_best[best] = 1;
    Maximum hull = {.point = std::move(only_best), .at_least = gains_[best]};
    hull.at_most = gains_.size() == 1 ? gains_[0] : maximum<double>(tangent_gains_);
    if (!history_.empty()) {
      const auto gain = [this](auto weights, auto slopes) { return mixture_gain(weights, slopes); };
      hull = maximize_on_simplex(gain, hull.point, 1e-9 * payoff_width_);
    }
    return {.deviations = deviations_.label(),
            .maps = gains_.size(),
            .best_map = deviations_.name(best, coordinates_),
            .regret = gains_[best],
            .hull_regret = larger(hull.at_least, gains_[best]),
            .hull_regret_at_most = larger(hull.at_most, gains_[best]),
            .best_mixture = named(hull.point)};
  }

 private:
  struct Record {
    double payoff;
    std::span<const double> point;
    std::span<const double> conditions;
  };

  void keep(const Record& record) {
    if (history_limit_ == 0 || history_.size() + record_size_ > history_limit_) {
      history_limit_ = 0;
      history_ = std::vector<double>();
      return;
    }
    history_.push_back(record.payoff);
    history_.insert(history_.end(), record.point.begin(), record.point.end());
    history_.insert(history_.end(), record.conditions.begin(), record.conditions.end());
  }

  Record record_at(std::size_t start) const {
    const auto numbers = std::span(history_).subspan(start, record_size_);
    return {numbers[0], numbers.subspan(1, image_.size()), numbers.subspan(1 + image_.size())};
  }

  /// What the mixture with these weights would have gained, and the slope of that in each weight.
  double mixture_gain(std::span<const double> weights, std::span<double> slopes) const {
    std::vector<double> image(image_.size());
    std::vector<double> gradient(image_.size());
    std::vector<double> latest(slopes.size());
    std::ranges::fill(slopes, 0.0);
    double gain = 0;
    for (std::size_t start = 0; start < history_.size(); start += record_size_) {
      const Record played = record_at(start);
      deviations_.set_move(weights, played.point, image);
      add_scaled<double>(image, 1, played.point);
      gain += concave_->payoff(seat_, played.conditions, image, gradient) - played.payoff;
      deviations_.set_gains(played.point, gradient, latest);
      add_scaled<double>(slopes, 1, latest);
    }
    return gain;
  }

  std::vector<MapWeight> named(std::span<const double> weights) const {
    std::vector<MapWeight> mixture;
    for (std::size_t map = 0; map < weights.size(); ++map) {
      if (weights[map] > 0) {
        mixture.push_back({deviations_.name(map, coordinates_), weights[map]});
      }
    }
    return mixture;
  }

  const ConcaveGame* concave_;  // Null in a finite game.
  std::size_t seat_;
  std::span<const std::string> coordinates_;
  DeviationSet deviations_;

  // For each map: its gain so far, its gain on the payoffs' tangents, and either in one round.
  std::vector<double> gains_;
  std::vector<double> tangent_gains_;
  std::vector<double> latest_;

  std::vector<double> image_;
  std::vector<double> slope_;
  double payoff_width_;

  std::vector<double> history_;
  std::size_t record_size_ = 0;
  std::size_t history_limit_ = 0;  // In numbers; 0 if no history is kept.
};

PhiAccounts::PhiAccounts(const Game& game, const SeatDeviations& deviations, std::uint64_t rounds,
                         std::size_t history_bytes) {
  for (std::size_t seat = 0; seat < deviations.size(); ++seat) {
    seats_.emplace_back(game, seat, *deviations[seat], rounds, history_bytes / deviations.size());
  }
}

PhiAccounts::~PhiAccounts() = default;

void PhiAccounts::record(const Outcome<double>& outcome) {
  for (Account& seat : seats_) {
    seat.record(outcome);
  }
}

std::vector<PhiRegret> PhiAccounts::regrets() const {
  std::vector<PhiRegret> regrets(seats_.size());
  std::ranges::transform(seats_, regrets.begin(), &Account::regret);
  return regrets;
}

}  // namespace hannan
