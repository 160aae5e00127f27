#include <string>
#include <type_traits>
#include <utility>

#include "hannan/analysis/pure_nash.h"
#include "hannan/cli/commands.h"
#include "hannan/cli/game_argument.h"
#include "hannan/cli/json.h"
#include "hannan/cli/solution.h"
#include "hannan/game/catalog.h"
#include "hannan/game/tabulate.h"
#include "hannan/text/error.h"

namespace hannan::cli {
namespace {

template <class Solver>
Attempt<std::invoke_result_t<Solver>> attempt(Solver solver) {
  try {
    return {solver(), ""};
  } catch (const InputError& refusal) {
    return {std::nullopt, refusal.what()};
  }
}

Solution solve_game(const std::shared_ptr<const Game>& loaded) {
  const auto table = attempt([&] { return tabulate(loaded); });
  if (!table.value) {
    throw InputError("solving needs every payoff, and {}; `hannan run` can still play it",
                     table.refusal);
  }
  Solution solution;
  solution.game = *table.value;
  const TableGame& game = *solution.game;
  solution.pure = attempt([&] { return pure_nash_equilibria(game); });
  solution.mixed = attempt([&] { return extreme_nash_equilibria(game); });
  solution.correlated = attempt([&] { return welfare_range(game, Correlation::kCorrelated); });
  solution.coarse = attempt([&] { return welfare_range(game, Correlation::kCoarse); });
  solution.constant_sum = constant_sum(game);
  if (solution.constant_sum) {
    solution.minimax = attempt([&] { return solve_zero_sum(game); });
  }
  return solution;
}

Json part_json(const std::vector<std::vector<Action>>& profiles) {
  return profiles;
}

Json part_json(const ExtremeEquilibria& found) {
  Json list = Json::array();
  for (const MixedEquilibrium& equilibrium : found.equilibria) {
    list.push_back({{"strategies", equilibrium.strategies}, {"payoffs", equilibrium.payoffs}});
  }
  return list;
}

Json part_json(const WelfareRange& range) {
  return {{"max_welfare", range.best.welfare},
          {"min_welfare", range.worst.welfare},
          {"max_distribution", range.best.distribution},
          {"min_distribution", range.worst.distribution}};
}

Json part_json(const Minimax& minimax) {
  return {{"value", minimax.value}, {"strategies", minimax.strategies}};
}

Json solution_json(const Solution& solution) {
  Json json = {{"game", solution.game->title()}, {"players", Json::array()}};
  for (const Player& player : solution.game->players()) {
    json["players"].push_back({{"name", player.name}, {"actions", player.actions}});
  }
  Json refused = Json::object();
  const auto add = [&](const char* key, const auto& part) {
    json[key] = part.value ? part_json(*part.value) : Json();
    if (!part.refusal.empty()) {
      refused[key] = part.refusal;
    }
  };
  add("pure_nash", solution.pure);
  add("mixed_nash", solution.mixed);
  json["nash_continuum"] = solution.mixed.value ? Json(solution.mixed.value->span_more) : Json();
  add("ce", solution.correlated);
  add("cce", solution.coarse);
  add("zero_sum", solution.minimax);
  json["refused"] = std::move(refused);
  return json;
}

void solve(const Given& given) {
  const Solution solution = solve_game(load_game(given.text("GAME")));
  if (given.has("--json")) {
    print_json(solution_json(solution));
  } else {
    print_result(describe_game(*solution.game) + format_solution(solution));
  }
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .summary = "Find a game's Nash equilibria, and its best and worst correlated ones",
          .examples = {"hannan solve chicken", "hannan solve mygame.csv --json"},
          .options = {game_option(), {"--json", "", "Print the solution as JSON"}},
          .run = solve};
}

}  // namespace hannan::cli
