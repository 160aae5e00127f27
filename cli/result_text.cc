#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "hannan/cli/game_argument.h"
#include "hannan/cli/grid.h"
#include "hannan/cli/outlook.h"
#include "hannan/cli/result.h"
#include "hannan/cli/welfare.h"
#include "hannan/game/concave_game.h"
#include "hannan/text/number.h"
#include "hannan/text/table.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

constexpr std::size_t kPlayersShown = 12;
constexpr std::size_t kCoordinatesShown = 4;

/// The verdict calls play an equilibrium if nobody could gain this share of their payoff range.
constexpr double kNear = 0.02;

bool is_sampled(const Result& result) {
  return result.experiment.rules.feedback != Feedback::kMixed;
}

std::string describe_imperfections(const Rules& rules) {
  std::string text;
  if (rules.tremble > 0) {
    text += wrap(fmt::format("Each action was replaced by another with chance {}.", rules.tremble));
  }
  if (rules.payoff_noise > 0) {
    text += wrap(fmt::format(
        "Agents saw each payoff with an error of up to {}. The figures below are the true ones.",
        rules.payoff_noise));
  }
  return text;
}

std::string heading(const Result& result) {
  const Experiment& experiment = result.experiment;
  const Game& game = *experiment.game;
  const std::string where = experiment.in_process ? "in one process"
                                                  : fmt::format("over gRPC, by a referee and {}",
                                                                counted(game.seats(), "agent"));
  return describe_game(game) +
         wrap(fmt::format("{} in {:.3f} s {}; {} feedback, seed {}",
                          counted(result.summary.rounds, "round"), result.seconds, where,
                          to_string(experiment.rules.feedback), experiment.seed)) +
         describe_imperfections(experiment.rules);
}

/// A row for each of the first players: its name, and then `cells(seat)`.
std::string player_table(const Result& result, const TextRow& header, std::size_t left_columns,
                         const std::function<TextRow(std::size_t seat)>& cells) {
  const Players& players = result.experiment.game->players();
  std::vector<TextRow> rows = {header};
  for (std::size_t seat = 0; seat < std::min(players.size(), kPlayersShown); ++seat) {
    TextRow& row = rows.emplace_back(cells(seat));
    row.insert(row.begin(), players[seat].name);
  }
  return format_table(rows, left_columns) +
         note_on_rest(players.size(), kPlayersShown, kListedInJson);
}

std::string players_section(const Result& result) {
  const TextRow header = {"player",          "agent",           "mean payoff",
                          "external regret", "internal regret", "swap regret"};
  const auto cells = [&](std::size_t seat) -> TextRow {
    const SeatSummary& own = result.summary.uniform.seats[seat];
    return {printable(result.experiment.agents[seat]), rounded(own.average_payoff),
            rounded(own.regrets.external), rounded(own.regrets.internal),
            rounded(own.regrets.swap)};
  };
  return player_table(result, header, 2, cells) + "\n" +
         wrap(
             "Regret is what a player would have gained over the whole match by always playing one "
             "action (external), by replacing one action with another (internal), or by replacing "
             "each action with its best substitute (swap).",
             2);
}

std::string points_section(const Result& result) {
  const auto payoff = [&](std::size_t seat) -> TextRow {
    return {printable(result.experiment.agents[seat]),
            rounded(result.summary.uniform.seats[seat].average_payoff)};
  };
  const auto points = [&](std::size_t seat) -> TextRow {
    return {describe_point(result.summary.uniform.seats[seat].average_strategy, kCoordinatesShown),
            describe_point(result.last_moves.points[seat], kCoordinatesShown)};
  };
  return player_table(result, {"player", "agent", "mean payoff"}, 2, payoff) +
         fmt::format("\nThe points played, as ({})\n",
                     listed(result.experiment.game->players()[0].actions, kCoordinatesShown)) +
         player_table(result, {"player", "mean", "last"}, 3, points);
}

/// Whether a seat's hull regret is known only as a range. A search ends with five digits agreed.
bool is_hull_in_doubt(const Result& result, std::size_t seat) {
  const PhiRegret& phi = result.summary.phi[seat];
  return phi.hull_regret_at_most - phi.hull_regret >
         1e-4 * std::abs(phi.hull_regret) + 1e-8 * result.experiment.game->range(seat).width();
}

std::string phi_section(const Result& result) {
  if (result.summary.phi.empty()) {
    return "";
  }
  const auto cells = [&](std::size_t seat) -> TextRow {
    const PhiRegret& phi = result.summary.phi[seat];
    std::string hull = rounded(phi.hull_regret);
    if (is_hull_in_doubt(result, seat)) {
      hull += " to " + rounded(phi.hull_regret_at_most);
    }
    return {phi.deviations, phi.best_map, rounded(phi.regret), hull};
  };
  return "\nPhi-regret: what a player would have gained over the whole match by its deviations\n" +
         player_table(result,
                      {"player", "deviations", "best map", "by that map", "by the best mixture"}, 3,
                      cells);
}

std::string joint_section(const Result& result) {
  const std::vector<double>& joint = result.summary.uniform.joint;
  if (joint.empty()) {
    return "";
  }
  return fmt::format("\n{}\n{}",
                     is_sampled(result) ? "How often each joint action was played"
                                        : "The mean probability of each joint action",
                     format_distribution(result.experiment.game->players(), joint));
}

std::string gaps_section(const Result& result) {
  const Summary& summary = result.summary;
  const std::string title =
      is_concave(*result.experiment.game)
          ? "Upper bounds, from gradients, on what a player could gain per round"
          : fmt::format("The most that a player could gain per round, against the {} played",
                        is_sampled(result) ? "actions" : "strategies");
  return "\n" + title + "\n" +
         format_table({
             {"gap", "rounds alike", "weighted by t^2", "last round"},
             {"coarse correlated", rounded(summary.uniform.cce_gap),
              rounded(summary.weighted.cce_gap)},
             {"correlated", rounded(summary.uniform.ce_gap), rounded(summary.weighted.ce_gap)},
             {"Nash", "", "", rounded(summary.nash_gap)},
         });
}

/// Whether every seat's regret per round is small beside its own payoff range.
bool is_near(const Result& result, double Regrets<>::* kind) {
  const auto rounds = static_cast<double>(result.summary.rounds);
  for (std::size_t seat = 0; seat < result.experiment.game->seats(); ++seat) {
    const double allowed = kNear * result.experiment.game->range(seat).width() * rounds;
    if (result.summary.uniform.seats[seat].regrets.*kind > allowed) {
      return false;
    }
  }
  return true;
}

std::string describe_average(const Result& result) {
  const AverageSummary& average = result.summary.uniform;
  if (!result.summary.phi.empty()) {
    bool is_bound = false;
    for (std::size_t seat = 0; seat < result.summary.phi.size(); ++seat) {
      is_bound = is_bound || is_hull_in_doubt(result, seat);
    }
    return fmt::format(
        "The Phi-equilibrium gap of the average play is {}{}: no player gains more than that a "
        "round by any mixture of its deviations, nor more than {} by one of them alone.",
        is_bound ? "at most " : "",
        rounded(phi_gap(result.summary, &PhiRegret::hull_regret_at_most)),
        rounded(phi_gap(result.summary, &PhiRegret::regret)));
  }
  if (is_concave(*result.experiment.game)) {
    return fmt::format(
        "No player gains more than {} a round by keeping to one point. --deviations constant "
        "measures that exactly.",
        rounded(average.cce_gap));
  }
  if (is_near(result, &Regrets<>::swap)) {
    return fmt::format(
        "The average play is a correlated equilibrium to within epsilon = {}: told an action drawn "
        "from it, no player gains more than that by playing another.",
        rounded(average.ce_gap));
  }
  if (is_near(result, &Regrets<>::external)) {
    return fmt::format(
        "The average play is a coarse correlated equilibrium to within epsilon = {}: no player "
        "gains more than that by one fixed action. It is not near a correlated one, with a gap "
        "of {}.",
        rounded(average.cce_gap), rounded(average.ce_gap));
  }
  return fmt::format(
      "The average play is not near an equilibrium: a player would gain {} a round by one fixed "
      "action.",
      rounded(average.cce_gap));
}

std::string describe_last_moves(const Result& result) {
  const Moves<double>& moves = result.last_moves;
  if (moves.pure()) {
    return describe_profile(result.experiment.game->players(), moves.actions);
  }
  std::vector<std::string> points(moves.points.rows());
  for (std::size_t seat = 0; seat < moves.points.rows(); ++seat) {
    points[seat] = describe_point(moves.points[seat]);
  }
  return listed(points);
}

std::string verdict(const Result& result) {
  const Summary& summary = result.summary;
  const std::optional<Target>& target = result.experiment.rules.until;
  if (!target) {
    return describe_average(result) +
           (summary.nash_gap == 0 ? " The last round was a Nash equilibrium." : "");
  }
  if (!summary.reached) {
    return fmt::format("The target {} was not reached in {}. {}", to_string(*target),
                       counted(summary.rounds, "round"), describe_average(result));
  }
  const std::string reached = fmt::format("The target {} was reached in round {}.",
                                          to_string(*target), with_commas(summary.rounds));
  if (target->equilibrium == Equilibrium::kNash) {
    return fmt::format("{} The players repeated {}, a Nash equilibrium to within epsilon = {}.",
                       reached, describe_last_moves(result), rounded(summary.nash_gap));
  }
  const bool is_coarse = target->equilibrium == Equilibrium::kCoarseCorrelated;
  const AverageSummary& average = summary.of(target->average);
  return fmt::format("{} The {}average play is a {}correlated equilibrium to within epsilon = {}.",
                     reached, target->average == Average::kWeighted ? "weighted " : "",
                     is_coarse ? "coarse " : "",
                     rounded(is_coarse ? average.cce_gap : average.ce_gap));
}

std::string outlook_section(const Result& result) {
  const std::optional<std::string> note = outlook(result);
  return note ? "\n" + wrap(*note) : "";
}

}  // namespace

void print_result_text(const Result& result) {
  const std::string play = is_concave(*result.experiment.game)
                               ? points_section(result)
                               : players_section(result) + joint_section(result);
  print_result(heading(result) + "\n" + play + phi_section(result) + gaps_section(result) +
               format_welfare(measure_welfare(result)) + "\n" + wrap(verdict(result)) +
               outlook_section(result));
}

}  // namespace hannan::cli
