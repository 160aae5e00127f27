#include <utility>
#include <vector>

#include "hannan/game/catalog/amounts.h"
#include "hannan/game/catalog/entries.h"
#include "hannan/game/limits.h"
#include "hannan/game/table_game.h"

namespace hannan::games {
namespace {

double refund(std::size_t own, std::size_t other, double bonus) {
  if (own == other) {
    return static_cast<double>(own);
  }
  return own < other ? static_cast<double>(own) + bonus : static_cast<double>(other) - bonus;
}

std::shared_ptr<const Game> make_travellers_dilemma(const Arguments& arguments) {
  const std::size_t low = arguments.count("low", 0, 1'000'000);
  const std::size_t high = arguments.count("high", low, low + kMaxActions - 1);
  const double bonus = arguments.number("bonus", 0, 1e6);
  std::vector<std::vector<double>> payoffs(2);
  for (std::size_t first = low; first <= high; ++first) {
    for (std::size_t second = low; second <= high; ++second) {
      payoffs[0].push_back(refund(first, second, bonus));
      payoffs[1].push_back(refund(second, first, bonus));
    }
  }
  return std::make_shared<TableGame>(
      "Traveller's dilemma", players_with_amounts(2, "claim", low, high), std::move(payoffs));
}

}  // namespace

GameEntry travellers_dilemma() {
  return {{"travellers-dilemma",
           "Both get the lower claim, and a bonus passes to its maker from the other.",
           {{"low", "2", "the least claim"},
            {"high", "10", "the largest claim"},
            {"bonus", "2", "the bonus for claiming less"}}},
          make_travellers_dilemma};
}

}  // namespace hannan::games
