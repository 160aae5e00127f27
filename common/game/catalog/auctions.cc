// Games that the best offer wins: two auctions, and price competition, in which it is the lowest.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hannan/game/catalog/amounts.h"
#include "hannan/game/catalog/entries.h"
#include "hannan/game/finite_game.h"
#include "hannan/game/headcount.h"
#include "hannan/game/limits.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan::games {
namespace {

enum class Pricing : std::uint8_t { kHighestPaysOwn, kHighestPaysSecond, kLowestGetsOwn };

/// The best offers share the prize equally, and the others get 0. An action is an offer. A round
/// is linear in players under pure play, and quadratic under mixed play.
class Auction final : public FiniteGame {
 public:
  /// What a sole winner in a seat gets when the deal is made at a price.
  using Prize = std::function<double(std::size_t seat, double price)>;

  Auction(std::string_view title, Players players, Pricing pricing, const Prize& prize)
      : FiniteGame(title, std::move(players)),
        pricing_(pricing),
        offers_(action_counts()[0]),
        prizes_(action_counts()) {
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      shares_.push_back(1 / static_cast<double>(seat + 1));
      for (std::size_t rank = 0; rank < offers_; ++rank) {
        prizes_[seat][rank] = prize(seat, static_cast<double>(flip(rank)));
      }
    }
  }

  Range range(std::size_t seat) const override {
    const auto [low, high] = std::ranges::minmax(prizes_[seat]);
    return {std::min(low, 0.0), std::max(high, 0.0)};
  }

  void pure_payoffs(std::span<const Action> profile, Ragged<double>& payoffs) const override {
    std::ranges::fill(payoffs.flat(), 0.0);
    const Lead of_all = find_lead(profile);
    for (std::size_t seat = 0; seat < profile.size(); ++seat) {
      Lead rivals = of_all;
      if (flip(profile[seat]) == rivals.rank && --rivals.bidders == 0) {
        rivals = find_lead(profile, seat);
      }
      const std::span<const double> prizes = prizes_[seat];
      const std::span<double> own = payoffs[seat];
      own[flip(rivals.rank)] = prizes[rivals.rank] * shares_[rivals.bidders];
      for (std::size_t rank = rivals.rank + 1; rank < offers_; ++rank) {
        own[flip(rank)] = prizes[pays_second() ? rivals.rank : rank];
      }
    }
  }

  void mixed_payoffs(const Ragged<double>& strategies, Ragged<double>& payoffs) const override {
    thread_local Odds odds;
    odds.clear(seats());
    auto& [chances, won, none_above, all_below, second_price] = odds;
    for (std::size_t rank = 0; rank < offers_; ++rank) {
      for (std::size_t seat = 0; seat < chances.size(); ++seat) {
        chances[seat] = {chances[seat].out + chances[seat].in, strategies[seat][flip(rank)]};
      }
      expect_headcount(chances, shares_, won);
      set_chances_that_no_other_is_above(chances, none_above);
      for (std::size_t seat = 0; seat < chances.size(); ++seat) {
        const double prize = prizes_[seat][rank];
        const double in_ties = (won[seat] - all_below[seat]) * prize;
        payoffs[seat][flip(rank)] =
            pays_second() ? second_price[seat] + in_ties : won[seat] * prize;
        second_price[seat] += (none_above[seat] - all_below[seat]) * prize;
      }
      std::swap(all_below, none_above);
    }
  }

 private:
  /// The best offer of some seats, and how many of them make it.
  struct Lead {
    std::size_t rank = 0;
    std::size_t bidders = 0;
  };

  /// How each seat stands at one rank, under mixed play.
  struct Odds {
    std::vector<Chances> chances;      // That its own offer is under the rank, and at it.
    std::vector<double> won;           // The share that an offer at the rank would win.
    std::vector<double> none_above;    // The chance that no rival is over the rank.
    std::vector<double> all_below;     // The chance that every rival is under it,
    std::vector<double> second_price;  // and the expected prize at their best offer then.

    void clear(std::size_t seats) {
      chances.assign(seats, {});
      for (auto* numbers : {&won, &none_above, &all_below, &second_price}) {
        numbers->assign(seats, 0.0);
      }
    }
  };

  Lead find_lead(std::span<const Action> profile, std::optional<std::size_t> absent = {}) const {
    Lead lead;
    for (std::size_t seat = 0; seat < profile.size(); ++seat) {
      const std::size_t rank = flip(profile[seat]);
      if (seat != absent && rank >= lead.rank) {
        lead = {rank, rank == lead.rank ? lead.bidders + 1 : 1};
      }
    }
    return lead;
  }

  bool pays_second() const { return pricing_ == Pricing::kHighestPaysSecond; }

  /// Ranks order the offers from the worst to the best. This maps either of the two to the other.
  std::size_t flip(std::size_t index) const {
    return pricing_ == Pricing::kLowestGetsOwn ? offers_ - 1 - index : index;
  }

  static void set_chances_that_no_other_is_above(std::span<const Chances> chances,
                                                 std::span<double> products) {
    std::ranges::fill(products, 1.0);
    double before = 1;
    double after = 1;
    for (std::size_t seat = 0; seat < chances.size(); ++seat) {
      const std::size_t mirror = chances.size() - 1 - seat;
      products[seat] *= before;
      products[mirror] *= after;
      before *= chances[seat].out + chances[seat].in;
      after *= chances[mirror].out + chances[mirror].in;
    }
  }

  Pricing pricing_;
  std::size_t offers_;
  Ragged<double> prizes_;       // By seat and rank.
  std::vector<double> shares_;  // By the number of rivals in the tie.
};

GameEntry auction(std::string name, std::string summary, const std::string& title,
                  Pricing pricing) {
  Listing listing = {std::move(name),
                     std::move(summary),
                     {{"players", "", "number of bidders; 2 unless `values` lists more"},
                      {"values", "5/3", "the item's worth to each bidder in turn, repeating"},
                      {"top", "6", "bids are whole numbers from 0 to this"}}};
  return {std::move(listing), [=](const Arguments& arguments) {
            std::vector<double> values;
            for (const std::string_view value : split(arguments.text("values"), '/')) {
              values.push_back(require_number(arguments.place("values"), value, 0, 1e9));
            }
            if (values.empty()) {
              throw InputError("{} needs a number or more, as in 5/3", arguments.place("values"));
            }
            const std::size_t least = std::max<std::size_t>(2, values.size());
            const std::size_t players =
                arguments.has("players") ? arguments.count("players", least, kMaxPlayers) : least;
            const std::size_t top = arguments.count("top", 1, kMaxActions - 1);
            return std::make_shared<Auction>(title, players_with_amounts(players, "bid", 0, top),
                                             pricing, [&](std::size_t seat, double price) {
                                               return values[seat % values.size()] - price;
                                             });
          }};
}

std::shared_ptr<const Game> make_bertrand(const Arguments& arguments) {
  const std::size_t players = arguments.count("players", 2, kMaxPlayers);
  const std::size_t top = arguments.count("top", 1, kMaxActions - 1);
  const auto market = static_cast<double>(top);
  const double cost = arguments.number("cost", 0, market);
  return std::make_shared<Auction>(
      "Bertrand pricing", players_with_amounts(players, "price", 0, top), Pricing::kLowestGetsOwn,
      [&](std::size_t /*seat*/, double price) { return (price - cost) * (market - price); });
}

}  // namespace

GameEntry first_price_auction() {
  return auction("first-price-auction", "The highest bid wins and is paid. Ties share the gain.",
                 "First-price auction", Pricing::kHighestPaysOwn);
}

GameEntry second_price_auction() {
  return auction("second-price-auction",
                 "The highest bid wins and pays the next highest. Ties share the gain.",
                 "Second-price auction", Pricing::kHighestPaysSecond);
}

GameEntry bertrand() {
  return {{"bertrand",
           "The firms with the lowest price share a demand of `top` minus that price.",
           {{"players", "2", "number of firms"},
            {"top", "6", "prices are whole numbers from 0 to this"},
            {"cost", "1", "cost of each unit sold"}}},
          make_bertrand};
}

}  // namespace hannan::games
