#include <algorithm>

#include "hannan/game/catalog/amounts.h"
#include "hannan/game/catalog/entries.h"
#include "hannan/game/finite_game.h"
#include "hannan/game/limits.h"

namespace hannan::games {
namespace {

/// An action is the number of coins given. Payoffs are linear in the others' gifts.
class PublicGoods final : public FiniteGame {
 public:
  PublicGoods(std::size_t players, std::size_t coins, double multiplier)
      : FiniteGame("Public goods", players_with_amounts(players, "give", 0, coins)),
        coins_(static_cast<double>(coins)),
        return_(multiplier / static_cast<double>(players)) {}

  Range range(std::size_t /*seat*/) const override {
    const double most = coins_ * static_cast<double>(seats() - 1);
    return {std::min(payoff(0, 0), payoff(coins_, 0)),
            std::max(payoff(0, most), payoff(coins_, most))};
  }

  void pure_payoffs(std::span<const Action> profile, Ragged<double>& payoffs) const override {
    pay([&](std::size_t seat) { return static_cast<double>(profile[seat]); }, payoffs);
  }

  void mixed_payoffs(const Ragged<double>& strategies, Ragged<double>& payoffs) const override {
    pay([&](std::size_t seat) { return mean_gift(strategies[seat]); }, payoffs);
  }

 private:
  static double mean_gift(std::span<const double> strategy) {
    return sum_of<double>(strategy.size(),
                          [&](Action gift) { return strategy[gift] * static_cast<double>(gift); });
  }

  double payoff(double own, double others) const { return coins_ - own + return_ * (own + others); }

  template <class GiftOf>
  void pay(GiftOf gift_of, Ragged<double>& payoffs) const {
    const auto pot = sum_of<double>(seats(), gift_of);
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      const double others = pot - gift_of(seat);
      const std::span<double> own = payoffs[seat];
      for (Action gift = 0; gift < own.size(); ++gift) {
        own[gift] = payoff(static_cast<double>(gift), others);
      }
    }
  }

  double coins_;
  double return_;  // To each player, for each coin in the pot.
};

}  // namespace

GameEntry public_goods() {
  return {{"public-goods",
           "Each keeps its coins or gives some to a pot, which is multiplied and shared equally.",
           {{"players", "3", "number of players"},
            {"coins", "4", "coins that each player has"},
            {"multiplier", "1.5", "what the pot is multiplied by"}}},
          [](const Arguments& arguments) {
            const std::size_t players = arguments.count("players", 1, kMaxPlayers);
            const std::size_t coins = arguments.count("coins", 1, kMaxActions - 1);
            return std::make_shared<PublicGoods>(players, coins,
                                                 arguments.number("multiplier", 0, 1e6));
          }};
}

}  // namespace hannan::games
