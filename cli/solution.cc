#include "hannan/cli/solution.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "hannan/cli/grid.h"
#include "hannan/math/fraction.h"
#include "hannan/text/number.h"
#include "hannan/text/table.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

constexpr std::size_t kEquilibriaShown = 20;

/// `2/3` where a short fraction is exact.
std::string fraction_text(double value) {
  const auto fraction = simple_fraction(value);
  if (!fraction || fraction->denominator == 1 || fraction->denominator > 10'000) {
    return short_text(value);
  }
  return fmt::format("{:.0f}/{:.0f}", fraction->numerator, fraction->denominator);
}

/// `21/2 (10.5)`
std::string amount_text(double value) {
  const std::string text = fraction_text(value);
  return text.find('/') == std::string::npos ? text : fmt::format("{} ({})", text, rounded(value));
}

std::string strategy_text(const Player& player, std::span<const double> strategy) {
  std::vector<std::string> used;
  for (Action action = 0; action < strategy.size(); ++action) {
    if (strategy[action] == 1) {
      return player.actions[action];
    }
    if (strategy[action] > 0) {
      used.push_back(
          fmt::format("{} with {}", player.actions[action], fraction_text(strategy[action])));
    }
  }
  return listed(used, 24);
}

std::string count_text(std::size_t count) {
  return count == 0 ? "none" : with_commas(count);
}

std::string format_part(const TableGame& game, const std::vector<std::vector<Action>>& profiles) {
  std::vector<TextRow> rows;
  for (std::size_t i = 0; i < std::min(profiles.size(), kEquilibriaShown); ++i) {
    std::vector<std::string> payoffs(game.seats());
    for (std::size_t seat = 0; seat < payoffs.size(); ++seat) {
      payoffs[seat] = short_text(game.table(seat)->at(profiles[i]));
    }
    rows.push_back({describe_profile(game.players(), profiles[i]), "pays " + listed(payoffs, 16)});
  }
  return count_text(profiles.size()) + "\n" + format_table(rows, 2) +
         note_on_rest(profiles.size(), kEquilibriaShown, kListedInJson);
}

std::string format_part(const TableGame& game, const ExtremeEquilibria& found) {
  const auto is_pure = [](const MixedEquilibrium& play) {
    return std::ranges::max(play.strategies[0]) == 1 && std::ranges::max(play.strategies[1]) == 1;
  };
  const std::span mixed(std::ranges::find_if_not(found.equilibria, is_pure),
                        found.equilibria.end());
  std::string text = (found.span_more ? "infinitely many" : count_text(mixed.size())) + "\n";
  if (found.span_more) {
    text += wrap(fmt::format("The extreme ones are the pure ones{}. Where several share one "
                             "player's strategy, the other may also mix between them.",
                             mixed.empty() ? "" : " and those below"),
                 2);
  }
  for (std::size_t i = 0; i < std::min(mixed.size(), kEquilibriaShown); ++i) {
    text += i > 0 || found.span_more ? "\n" : "";
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const Player& player = game.players()[seat];
      text += wrap(fmt::format("{} plays {}, and gets {}.", player.name,
                               strategy_text(player, mixed[i].strategies[seat]),
                               amount_text(mixed[i].payoffs[seat])),
                   2);
    }
  }
  return text + note_on_rest(mixed.size(), kEquilibriaShown, kListedInJson);
}

std::string format_part(const TableGame& game, const WelfareRange& range) {
  const auto show = [&](std::string_view label, const WelfareExtreme& play) {
    return fmt::format("  {}:\n{}", label, format_distribution(game.players(), play.distribution));
  };
  if (range.worst.welfare == range.best.welfare) {
    return fmt::format("welfare is {} in all\n{}", amount_text(range.best.welfare),
                       show("One of them", range.best));
  }
  return fmt::format("welfare from {} to {}\n{}\n{}", amount_text(range.worst.welfare),
                     amount_text(range.best.welfare), show("The best", range.best),
                     show("The worst", range.worst));
}

std::string format_part(const TableGame& game, const Minimax& minimax) {
  std::string text = fmt::format("{} to {}\n", amount_text(minimax.value), game.players()[0].name);
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const Player& player = game.players()[seat];
    text += wrap(fmt::format("{} can play {}.", player.name,
                             strategy_text(player, minimax.strategies[seat])),
                 2);
  }
  return text;
}

}  // namespace

std::string format_solution(const Solution& solution) {
  const auto section = [&](std::string_view heading, const auto& part) {
    return fmt::format("\n{}: {}", heading,
                       part.value ? format_part(*solution.game, *part.value)
                                  : "not solved\n" + wrap("The reason: " + part.refusal + ".", 2));
  };
  std::string text;
  if (solution.constant_sum) {
    text += section(solution.constant_sum == 0 ? "Value of this zero-sum game"
                                               : "Value of this constant-sum game",
                    solution.minimax);
  }
  return text + section("Pure Nash equilibria", solution.pure) +
         section("Mixed Nash equilibria", solution.mixed) +
         section("Correlated equilibria", solution.correlated) +
         section("Coarse correlated equilibria", solution.coarse) +
         "\nWelfare is the sum of the players' expected payoffs.\n";
}

}  // namespace hannan::cli
