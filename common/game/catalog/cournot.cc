#include <utility>
#include <vector>

#include "hannan/game/catalog/entries.h"
#include "hannan/game/catalog/per_player.h"
#include "hannan/game/concave_game.h"
#include "hannan/game/limits.h"
#include "hannan/text/number.h"

namespace hannan::games {
namespace {

constexpr double kMaxPrice = 1e12;

/// A firm's one condition is the price that its rivals' output leaves. The price may fall below
/// zero: a floor would make profit convex where it begins.
class Cournot final : public ConcaveGame {
 public:
  Cournot(double demand, double slope, std::vector<double> costs)
      : ConcaveGame("Cournot competition", alike(costs.size(), "Firm", {"quantity"})),
        demand_(demand),
        slope_(slope),
        costs_(std::move(costs)),
        quantities_(Box{{{0, demand / slope}}}) {}

  // The worst is that every firm floods the market, and the best is a monopoly.
  Range range(std::size_t seat) const override {
    const double margin = positive_part(demand_ - costs_[seat]);
    return {demand_ / slope_ * (demand_ - gradient_bound(seat)), margin * margin / (4 * slope_)};
  }

  const ConvexSet& set(std::size_t /*seat*/) const override { return quantities_; }

  double gradient_bound(std::size_t seat) const override {
    return static_cast<double>(seats()) * demand_ + costs_[seat];
  }

  std::size_t condition_count() const override { return 1; }

  void set_conditions(std::uint64_t /*round*/, const Ragged<double>& points, Random<>& /*chance*/,
                      Ragged<double>& conditions) const override {
    const double output = total(points, 0);
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      conditions[seat][0] = demand_ - slope_ * (output - points[seat][0]);
    }
  }

  double payoff(std::size_t seat, std::span<const double> conditions, std::span<const double> point,
                std::span<double> gradient) const override {
    const double margin = conditions[0] - slope_ * point[0] - costs_[seat];
    gradient[0] = margin - slope_ * point[0];
    return margin * point[0];
  }

 private:
  double demand_;
  double slope_;
  std::vector<double> costs_;
  ConvexSet quantities_;
};

std::vector<double> read_costs(const Arguments& arguments) {
  std::vector<double> costs;
  for (const std::string_view cost : split(arguments.text("cost"), ':')) {
    costs.push_back(require_number(arguments.place("cost"), cost, 0, kMaxPrice));
  }
  return one_for_each_player(arguments, "cost", std::move(costs), kMaxPlayers);
}

}  // namespace

GameEntry cournot() {
  return {{"cournot",
           "Concave. Firms pick quantities, and the price falls with their total.",
           {{"players", "", "number of firms; 2 unless `cost` lists more"},
            {"demand", "100", "the price when nothing is made"},
            {"slope", "1", "how far each unit made lowers the price"},
            {"cost", "10", "the cost of a unit, or one for each firm, as in 10:20:30"}}},
          [](const Arguments& arguments) {
            const double demand = arguments.number("demand", 1 / kMaxPrice, kMaxPrice);
            const double slope = arguments.number("slope", 1 / kMaxPrice, kMaxPrice);
            return std::make_shared<Cournot>(demand, slope, read_costs(arguments));
          }};
}

}  // namespace hannan::games
