// The stock market: Hazan and Kale's Example 2 and Corollary 3.

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "hannan/claims/catalog/entries.h"
#include "hannan/game/catalog.h"
#include "hannan/policy/agent_minimizer.h"
#include "hannan/text/number.h"

namespace hannan::claims {
namespace {

constexpr std::uint64_t kBoundRounds = 100'000;

/// Equal shares are not the best in these, so an investor must learn. The milder one is for rates
/// of growth, as the cost of leaving equal shares would long hide the term in sqrt T.
constexpr const char* kUnevenMarket = "stock-market:luck=0.12";
constexpr const char* kMildMarket = "stock-market:luck=0.04";

/// Cash, and a stock that doubles and loses 60% in turn.
double growth_in_covers_market(const Trial& trial) {
  AgentMinimizer investor(trial.agent("phi:inner=newton,beta=0.5"),
                          {Simplex{2}, std::hypot(1, 2.5)}, trial.seed);
  double growth = 0;
  for (std::uint64_t round = 0; round < kBoundRounds; ++round) {
    const double stock = round % 2 == 0 ? 2.0 : 0.4;
    const double factor = investor.point()[0] + investor.point()[1] * stock;
    growth += std::log(factor);
    investor.observe(std::array{1 / factor, stock / factor});
  }
  return growth / kBoundRounds;
}

/// The bound of the Newton step for N maps, when no move gains more than Z on a tangent. The last
/// two terms are for the first point, which is drawn at random.
double newton_bound(double maps, double beta, double z) {
  const double delta = 1 / (beta * beta);
  return maps / (2 * beta) * std::log(1 + kBoundRounds * z * z / delta) + beta * delta +
         2 * beta * z * z + z;
}

/// Regret is summed over several runs, as one is at the mercy of the last returns.
auto hull_growth_in_last_tenfold(const std::string& inner, std::uint64_t rounds,
                                 std::uint64_t runs) {
  return [=](const Trial& trial) {
    std::array<double, 2> sums{};
    for (std::uint64_t run = 0; run < runs; ++run) {
      const Trial one = {.seed = trial.seed.derive("market", run), .agent = trial.agent};
      add_scaled<double>(sums, 1, hull_regrets(one, kMildMarket, inner, {rounds / 10, rounds}));
    }
    return sums[1] / sums[0];
  };
}

}  // namespace

std::vector<double> hull_regrets(const Trial& trial, const std::string& market,
                                 const std::string& inner,
                                 const std::vector<std::uint64_t>& checkpoints) {
  const std::string deviations = "pairs+identity";
  const auto game = load_game(market);
  PhiAccounts first_seat(*game, {load_seat_deviations(*game, {&deviations, 1})[0]},
                         checkpoints.back());
  std::vector<double> regrets;
  trial.play(game, {fmt::format("phi:deviations={},inner={}", deviations, inner)},
             trial.rules(checkpoints.back(), Feedback::kMixed), [&](const auto& outcome) {
               first_seat.record(outcome);
               if (outcome.round == checkpoints[regrets.size()]) {
                 regrets.push_back(first_seat.regrets()[0].hull_regret_at_most);
               }
             });
  return regrets;
}

std::vector<Claim> stock_market(Length length) {
  const std::uint64_t rounds = length == Length::kFull ? 1'000'000 : 100'000;
  const std::uint64_t runs = length == Length::kFull ? 2 : 10;
  const std::string tenfold = fmt::format("factor by which it grows from T = {} to {}",
                                          with_commas(rounds / 10), with_commas(rounds));
  const double best_growth = std::log(16.0 / 15) / 2;
  return {
      {.name = "hazan-kale/stock-market",
       .source = "Hazan and Kale, Example 2",
       .statement = "An investor with no regret against the constant maps grows as fast as the "
                    "best fixed portfolio, even where no single stock grows at all.",
       .quantity = "log growth per round with cash and a stock that doubles and loses 60% in turn, "
                   "where a third in the stock makes ln(16/15) / 2; T = 100,000",
       .bound = {.least = best_growth - newton_bound(2, 0.5, 1.5) / kBoundRounds},
       .measure = growth_in_covers_market},
      {.name = "hazan-kale/newton-bound",
       .source = "Hazan and Kale, Corollary 3",
       .statement = "With Newton steps in Lemma 6, regret in the stock market is O(N log T).",
       .quantity = "regret against the hull of the pair maps and the identity, with 3 stocks, one "
                   "of them lucky, and the beta of the proof, 0.36; T = 100,000",
       .bound = {.most = newton_bound(7, 0.36, 2.9)},
       .measure =
           [](const Trial& trial) {
             return hull_regrets(trial, kUnevenMarket, "newton,beta=0.36", {kBoundRounds})[0];
           }},
      {.name = "hazan-kale/newton-growth",
       .source = "Hazan and Kale, Corollary 3",
       .statement = "That hull regret grows like log T: by about 1.2 for ten times the rounds.",
       .quantity = tenfold + ", with the default beta",
       .bound = {.least = 1, .most = 1.6},
       .measure = hull_growth_in_last_tenfold("newton", rounds, 1)},
      {.name = "hazan-kale/eg-growth",
       .source = "Hazan and Kale, Lemma 6",
       .statement = "With exponentiated gradient it grows like sqrt T: by about 3.2.",
       .quantity = fmt::format("{}, summed over {} runs", tenfold, runs),
       .bound = {.least = 2, .most = 4},
       .measure = hull_growth_in_last_tenfold("eg", rounds, runs)},
  };
}

}  // namespace hannan::claims
