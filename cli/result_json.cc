#include "hannan/cli/json.h"
#include "hannan/cli/outlook.h"
#include "hannan/cli/result.h"

namespace hannan::cli {
namespace {

Json last_move_json(const Moves<double>& moves, std::size_t seat) {
  if (moves.pure()) {
    return moves.actions[seat];
  }
  return std::vector<double>(moves.points[seat].begin(), moves.points[seat].end());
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
      {"rounds", summary.rounds},
      {"stop_reason", summary.reached ? "reached" : "rounds"},
      {"outlook", note ? Json(*note) : Json()},
      {"seconds", result.seconds},
      {"cce_gap", summary.uniform.cce_gap},
      {"ce_gap", summary.uniform.ce_gap},
      {"nash_gap", summary.nash_gap},
      {"players", players},
      {"joint", joint_json(summary.uniform)},
      {"weighted", weighted_json(summary.weighted)},
  };
  print_json(json);
}

}  // namespace hannan::cli
