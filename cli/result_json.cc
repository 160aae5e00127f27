#include "hannan/cli/json.h"
#include "hannan/cli/outlook.h"
#include "hannan/cli/result.h"
#include "hannan/cli/welfare.h"
#include "hannan/game/concave_game.h"

namespace hannan::cli {
namespace {

Json last_move_json(const Moves<double>& moves, std::size_t seat) {
  if (moves.pure()) {
    return moves.actions[seat];
  }
  return std::vector<double>(moves.points[seat].begin(), moves.points[seat].end());
}

Json phi_json(const PhiRegret& phi) {
  return {{"deviations", phi.deviations},
          {"maps", phi.maps},
          {"regret", phi.regret},
          {"best_map", phi.best_map},
          {"hull_regret", phi.hull_regret},
          {"hull_regret_at_most", phi.hull_regret_at_most},
          {"best_mixture", mixture_json(phi.best_mixture)}};
}

Json phi_gap_json(const Summary& summary, double PhiRegret::* kind) {
  return summary.phi.empty() ? Json() : Json(phi_gap(summary, kind));
}

Json player_json(const Result& result, std::size_t seat) {
  const Player& player = result.experiment.game->players()[seat];
  const SeatSummary& summary = result.summary.uniform.seats[seat];
  return {{"name", player.name},
          {"agent", result.experiment.agents[seat]},
          {"average_payoff", summary.average_payoff},
          {"external_regret", summary.regrets.external},
          {"internal_regret", summary.regrets.internal},
          {"swap_regret", summary.regrets.swap},
          {"phi", result.summary.phi.empty() ? Json() : phi_json(result.summary.phi[seat])},
          {"actions", player.actions},
          {"average_strategy", summary.average_strategy},
          {"last_move", last_move_json(result.last_moves, seat)}};
}

Json joint_json(const AverageSummary& average) {
  return average.joint.empty() ? Json() : Json(average.joint);
}

Json weighted_json(const AverageSummary& weighted) {
  Json players = Json::array();
  for (const SeatSummary& seat : weighted.seats) {
    players.push_back(
        {{"average_payoff", seat.average_payoff}, {"average_strategy", seat.average_strategy}});
  }
  return {{"cce_gap", weighted.cce_gap},
          {"ce_gap", weighted.ce_gap},
          {"players", players},
          {"joint", joint_json(weighted)}};
}

Json welfare_json(const Welfare& welfare) {
  const auto bounds = [](const std::optional<WelfareRange>& range) {
    return range ? Json{{"max_welfare", range->best.welfare}, {"min_welfare", range->worst.welfare}}
                 : Json();
  };
  return {{"reached", welfare.reached},
          {"ce", bounds(welfare.correlated)},
          {"cce", bounds(welfare.coarse)}};
}

}  // namespace

void print_result_json(const Result& result) {
  const Experiment& experiment = result.experiment;
  const Summary& summary = result.summary;
  Json players = Json::array();
  for (std::size_t seat = 0; seat < experiment.agents.size(); ++seat) {
    players.push_back(player_json(result, seat));
  }
  const std::optional<std::string> note = outlook(result);
  const Json json = {
      {"game", experiment.game->title()},
      {"feedback", to_string(experiment.rules.feedback)},
      {"seed", experiment.seed},
      {"until", experiment.rules.until ? Json(to_string(*experiment.rules.until)) : Json()},
      {"tremble", experiment.rules.tremble},
      {"payoff_noise", experiment.rules.payoff_noise},
      {"rounds", summary.rounds},
      {"stop_reason", summary.reached ? "reached" : "rounds"},
      {"outlook", note ? Json(*note) : Json()},
      {"seconds", result.seconds},
      {"cce_gap", summary.uniform.cce_gap},
      {"ce_gap", summary.uniform.ce_gap},
      {"nash_gap", summary.nash_gap},
      {"upper_bounds", is_concave(*experiment.game)},
      {"phi_gap", phi_gap_json(summary, &PhiRegret::regret)},
      {"hull_gap", phi_gap_json(summary, &PhiRegret::hull_regret_at_most)},
      {"players", players},
      {"joint", joint_json(summary.uniform)},
      {"welfare", welfare_json(measure_welfare(result))},
      {"weighted", weighted_json(summary.weighted)},
  };
  print_json(json);
}

}  // namespace hannan::cli
