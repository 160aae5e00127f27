#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "hannan/game/catalog/entries.h"
#include "hannan/game/concave_game.h"
#include "hannan/game/format/prices.h"
#include "hannan/game/limits.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan::games {
namespace {

/// Hazan and Kale's Example 2, which leaves the returns open. Here stock j returns
/// b_j (1 - impact * the investors' mean holding of it), where b_j is its return when nobody holds
/// it. An investor's growth in wealth is then concave in its own portfolio, so its payoff, the
/// logarithm, is exp-concave as Corollary 3 needs.
///
/// An investor's conditions are each stock's return if it held none, and then each b_j.
class StockMarket : public ConcaveGame {
 public:
  Range range(std::size_t /*seat*/) const override {
    return {std::log(returns_.low * (1 - impact_)), std::log(returns_.high)};
  }

  const ConvexSet& set(std::size_t /*seat*/) const override { return portfolios_; }

  double gradient_bound(std::size_t /*seat*/) const override {
    return std::sqrt(static_cast<double>(stocks())) * returns_.high /
           (returns_.low * (1 - impact_));
  }

  std::size_t condition_count() const override { return 2 * stocks(); }

  void set_conditions(std::uint64_t round, const Ragged<double>& points, Random<>& chance,
                      Ragged<double>& conditions) const override {
    for (std::size_t stock = 0; stock < stocks(); ++stock) {
      const double base = base_return(round, stock, chance);
      const double held = total(points, stock);
      for (std::size_t seat = 0; seat < seats(); ++seat) {
        conditions[seat][stock] = base * (1 - impact_of_one_ * (held - points[seat][stock]));
        conditions[seat][stocks() + stock] = base;
      }
    }
  }

  double payoff(std::size_t /*seat*/, std::span<const double> conditions,
                std::span<const double> point, std::span<double> gradient) const override {
    const auto own_impact = [&](std::size_t stock) {
      return conditions[point.size() + stock] * impact_of_one_ * point[stock];
    };
    const auto growth = sum_of<double>(point.size(), [&](std::size_t stock) {
      return point[stock] * (conditions[stock] - own_impact(stock));
    });
    for (std::size_t stock = 0; stock < point.size(); ++stock) {
      gradient[stock] = (conditions[stock] - 2 * own_impact(stock)) / growth;
    }
    return std::log(growth);
  }

 protected:
  /// `returns` holds every b_j.
  StockMarket(std::string_view title, const Arguments& arguments,
              const std::vector<std::string>& stocks, Range returns)
      : ConcaveGame(title, alike(arguments.count("players", 1, kMaxPlayers), "Investor", stocks)),
        portfolios_(Simplex{stocks.size()}),
        returns_(returns),
        impact_(arguments.number("impact", 0, 0.99)),
        impact_of_one_(impact_ / static_cast<double>(seats())) {}

  std::size_t stocks() const { return action_counts()[0]; }
  Range returns() const { return returns_; }

 private:
  virtual double base_return(std::uint64_t round, std::size_t stock, Random<>& chance) const = 0;

  ConvexSet portfolios_;
  Range returns_;
  double impact_;
  double impact_of_one_;
};

/// Each stock rises or falls by the same share, on the toss of a coin. With luck, the first
/// rises whatever its coin says.
class RandomMarket final : public StockMarket {
 public:
  RandomMarket(const Arguments& arguments, const std::vector<std::string>& stocks, double swing)
      : StockMarket("Stock market", arguments, stocks, {1 - swing, 1 + swing}),
        luck_(arguments.has("luck") ? arguments.number("luck", 0, 1) : 0) {}

 private:
  double base_return(std::uint64_t /*round*/, std::size_t stock, Random<>& chance) const override {
    const bool is_lucky = stock == 0 && luck_ > 0 && chance.uniform() < luck_;
    return chance.below(2) == 0 && !is_lucky ? returns().low : returns().high;
  }

  double luck_;
};

/// The returns of a file, from the start again when they run out.
class RecordedMarket final : public StockMarket {
 public:
  RecordedMarket(const Arguments& arguments, StockHistory history)
      : StockMarket(
            fmt::format("Stock market on a loop of {}", counted(history.periods(), "period")),
            arguments, history.stocks,
            {std::ranges::min(history.returns), std::ranges::max(history.returns)}),
        history_(std::move(history)) {}

 private:
  double base_return(std::uint64_t round, std::size_t stock, Random<>& /*chance*/) const override {
    return history_.returns[(round - 1) % history_.periods() * stocks() + stock];
  }

  StockHistory history_;
};

std::shared_ptr<const Game> make_market(const Arguments& arguments) {
  if (arguments.has("prices")) {
    if (arguments.has("stocks") || arguments.has("swing") || arguments.has("luck")) {
      throw InputError("{} decides the stocks and their returns; leave out stocks, swing and luck",
                       arguments.place("prices"));
    }
    return std::make_shared<RecordedMarket>(arguments, read_prices(arguments.text("prices")));
  }
  std::vector<std::string> stocks(
      arguments.has("stocks") ? arguments.count("stocks", 1, kMaxActions) : 3);
  for (std::size_t stock = 0; stock < stocks.size(); ++stock) {
    stocks[stock] = fmt::format("stock {}", stock);
  }
  const double swing = arguments.has("swing") ? arguments.number("swing", 0, 0.99) : 0.5;
  return std::make_shared<RandomMarket>(arguments, stocks, swing);
}

}  // namespace

GameEntry stock_market() {
  return {{"stock-market",
           "Concave. Investors pick portfolios and earn the logarithm of their growth.",
           {{"players", "2", "number of investors"},
            {"impact", "0.2", "the share of its return that a stock loses if all hold only it"},
            {"stocks", "", "number of stocks; 3 unless given"},
            {"swing", "", "the share by which each rises or falls at random; 0.5 unless given"},
            {"luck", "", "the share of rounds in which stock 0 is sure to rise; 0 unless given"},
            {"prices", "", "a CSV file, with a column for each stock, in place of those three"}}},
          make_market};
}

}  // namespace hannan::games
