#include "hannan/cli/welfare.h"

#include <vector>

#include "hannan/game/tabulate.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/table.h"

namespace hannan::cli {
namespace {

/// Room for an 11x11 game, or for eight players with two actions.
constexpr std::size_t kQuickProfiles = 256;
constexpr std::size_t kQuickConstraints = 220;

std::optional<WelfareRange> quick_range(const std::shared_ptr<const Game>& game,
                                        Correlation correlation) {
  if (!fits_table(*game, kQuickProfiles) ||
      program_size(game->action_counts(), correlation).constraints > kQuickConstraints) {
    return std::nullopt;
  }
  try {
    return welfare_range(*tabulate(game), correlation);
  } catch (const InputError&) {
    // The match's own result stands without the range, and `hannan solve` gives the reason.
    return std::nullopt;
  }
}

}  // namespace

Welfare measure_welfare(const Result& result) {
  Welfare welfare = {.correlated = quick_range(result.experiment.game, Correlation::kCorrelated),
                     .coarse = quick_range(result.experiment.game, Correlation::kCoarse)};
  for (const SeatSummary& seat : result.summary.uniform.seats) {
    welfare.reached += seat.average_payoff;
  }
  return welfare;
}

std::string format_welfare(const Welfare& welfare) {
  std::vector<TextRow> rows = {{"equilibria", "worst", "best"}};
  const auto add_row = [&](const char* name, const std::optional<WelfareRange>& range) {
    if (range) {
      rows.push_back({name, rounded(range->worst.welfare), rounded(range->best.welfare)});
    }
  };
  add_row("coarse correlated", welfare.coarse);
  add_row("correlated", welfare.correlated);
  if (rows.size() == 1) {
    return "";
  }
  return fmt::format("\nWelfare, the sum of the mean payoffs, was {}. In equilibrium it can be\n{}",
                     rounded(welfare.reached), format_table(rows));
}

}  // namespace hannan::cli
