// Hazan and Kale's Lemma 5, as a command.

#include <numeric>

#include "hannan/analysis/nash_map.h"
#include "hannan/cli/commands.h"
#include "hannan/cli/grid.h"
#include "hannan/cli/json.h"
#include "hannan/game/catalog.h"
#include "hannan/learn/phi_learner.h"
#include "hannan/math/deviations/catalog.h"
#include "hannan/policy/agent_minimizer.h"
#include "hannan/policy/catalog.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/table.h"

namespace hannan::cli {
namespace {

/// Each round solves linear systems of this many unknowns.
constexpr std::size_t kMaxUnknowns = 256;

struct ShapeEntry {
  Listing listing;
  ConvexSet (*make)(std::size_t dimension);
};

const std::vector<ShapeEntry>& shape_catalog() {
  static const std::vector<Parameter> parameters = {{"dimension", "3", "number of coordinates"}};
  static const std::vector<ShapeEntry> catalog = {
      {{"simplex", "", parameters}, [](std::size_t size) -> ConvexSet { return Simplex{size}; }},
      {{"box", "", parameters},
       [](std::size_t size) -> ConvexSet { return Box{std::vector(size, Range{0, 1})}; }},
      {{"ball", "", parameters},
       [](std::size_t size) -> ConvexSet { return Ball{std::vector<double>(size), 1}; }},
  };
  return catalog;
}

/// A mixture of deviations, and the learner that is to find its fixed point.
struct FixedPointTask {
  std::string title;
  std::string agent;
  DeviationSet deviations;
  std::vector<double> weights;
  std::unique_ptr<Minimizer<double>> learner;
  std::uint64_t default_rounds = 0;
  std::shared_ptr<const FiniteGame> game = nullptr;  ///< Set for Nash's map.
};

std::vector<double> read_weights(const Given& given, std::size_t maps, const Seed& seed) {
  if (!given.has("--weights")) {
    return Random(seed.derive("weights")).simplex_point(maps);
  }
  const std::string text = given.text("--weights");
  std::vector<double> weights;
  for (const std::string_view weight : split(text, ',')) {
    weights.push_back(require_number("each of --weights", weight, 0, 1e100));
  }
  if (weights.size() != maps) {
    throw InputError("--weights has {} for {}", counted(weights.size(), "number"),
                     counted(maps, "map"));
  }
  if (sum<double>(weights) <= kNegligible) {
    throw InputError("--weights needs a number above 0");
  }
  normalize<double>(weights);
  return weights;
}

FixedPointTask task_on_set(const Given& given, const Seed& seed) {
  const std::string spec = given.text("--set", "simplex");
  const ShapeEntry& shape = find_entry("set", shape_catalog(), spec);
  const ConvexSet set =
      shape.make(Arguments(shape.listing, spec).count("dimension", 1, kMaxUnknowns));
  const std::string maps =
      given.text("--deviations", std::holds_alternative<Simplex>(set) ? "pairs" : "nudge");
  const DeviationSet deviations = load_deviations(maps, set);
  const std::string agent = given.text("--agent", "phi:deviations=" + maps);
  return {
      .title = fmt::format("A mixture of {} ({}) on {}", counted(deviations.size(), "map"),
                           deviations.label(), describe(set)),
      .agent = agent,
      .deviations = deviations,
      .weights = read_weights(given, deviations.size(), seed),
      .learner = std::make_unique<AgentMinimizer>(agent_factory(agent), ConcaveSeat{set, 1}, seed),
      .default_rounds = 1'000'000};
}

FixedPointTask task_of_nash(const Given& given, const Seed& seed, double epsilon) {
  for (const char* option : {"--set", "--deviations", "--weights", "--agent"}) {
    if (given.has(option)) {
      throw InputError("{} does not go with --nash, which decides the set and the map", option);
    }
  }
  const auto game = std::dynamic_pointer_cast<const FiniteGame>(load_game(given.text("--nash")));
  if (!game) {
    throw InputError("--nash needs a finite game");
  }
  const std::size_t actions =
      std::reduce(game->action_counts().begin(), game->action_counts().end());
  if (actions > kMaxUnknowns) {
    throw InputError("the players have {} in all, over the limit of {} for --nash",
                     counted(actions, "action"), kMaxUnknowns);
  }
  const DeviationSet map = nash_map(game);
  std::vector<double> first(actions);
  Random random(seed);
  map.domain().fill_random(random, first);
  return {.title = "Nash's map of " + game->title(),
          .agent = "phi",
          .deviations = map,
          .weights = {1},
          .learner = std::make_unique<PhiLearner>(first, map, minimizer_maker("hedge"),
                                                  map.domain().diameter(), epsilon),
          .default_rounds = 100,
          .game = game};
}

std::vector<MapWeight> mixture_of(const FixedPointTask& task) {
  std::vector<std::string> coordinates(task.deviations.domain().dimension());
  for (std::size_t i = 0; i < coordinates.size(); ++i) {
    coordinates[i] = fmt::format("x{}", i);
  }
  std::vector<MapWeight> mixture(task.weights.size());
  for (std::size_t map = 0; map < task.weights.size(); ++map) {
    mixture[map] = {task.deviations.name(map, coordinates), task.weights[map]};
  }
  return mixture;
}

/// The point's part in each factor of the domain: for Nash's map, each player's strategy.
std::vector<std::vector<double>> parts_of(const FixedPointTask& task,
                                          std::span<const double> point) {
  std::vector<std::vector<double>> parts;
  task.deviations.domain().for_each_factor(point, [&](const ConvexSet& /*set*/, auto part) {
    parts.emplace_back(part.begin(), part.end());
  });
  return parts;
}

Json fixed_point_json(const FixedPointTask& task, const LearnedFixedPoint& found, double epsilon) {
  Json json = {{"agent", task.agent},
               {"epsilon", epsilon},
               {"stop_reason", found.residual <= epsilon ? "reached" : "rounds"},
               {"rounds", found.rounds},
               {"residual", found.residual},
               {"point", found.point},
               {"mixture", mixture_json(mixture_of(task))}};
  if (task.game) {
    json["strategies"] = parts_of(task, found.point);
    json["nash_gap"] = nash_gap(*task.game, found.point);
  }
  return json;
}

std::vector<TextRow> fixed_point_rows(const FixedPointTask& task, const LearnedFixedPoint& found) {
  const auto parts = parts_of(task, found.point);
  std::vector<TextRow> rows(parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    rows[i] = {task.game ? task.game->players()[i].name : "point", describe_point(parts[i])};
  }
  if (task.game) {
    rows.push_back({"Nash gap", rounded(nash_gap(*task.game, found.point))});
  } else {
    rows.insert(rows.begin(), {"weights", describe_point(task.weights, 8)});
  }
  rows.push_back({"residual", rounded(found.residual)});
  rows.push_back({"rounds", with_commas(found.rounds)});
  return rows;
}

std::string fixed_point_text(const FixedPointTask& task, const LearnedFixedPoint& found,
                             double epsilon) {
  const std::string verdict =
      found.residual <= epsilon
          ? fmt::format("The learner {} played this point, which the map moves by at most {}.",
                        printable(task.agent), epsilon)
          : fmt::format(
                "The learner {} found no point that the map moves by at most {}. This is "
                "the nearest that it came; try more --rounds or another --seed.",
                printable(task.agent), epsilon);
  return wrap(task.title) + "\n" + format_table(fixed_point_rows(task, found), 2) + "\n" +
         wrap(verdict);
}

void find_fixed_point(const Given& given) {
  const Seed seed = Seed::from_number(given.count("--seed", 0));
  const bool of_nash = given.has("--nash");
  const double epsilon = given.number("--epsilon", of_nash ? 1e-9 : 1e-3, 0, 1e100);
  const FixedPointTask task =
      of_nash ? task_of_nash(given, seed, epsilon) : task_on_set(given, seed);
  const LearnedFixedPoint found =
      learn_fixed_point(*task.learner, task.deviations, task.weights, epsilon,
                        given.count("--rounds", task.default_rounds, 1, kMaxRounds));
  if (given.has("--json")) {
    print_json(fixed_point_json(task, found, epsilon));
  } else {
    print_result(fixed_point_text(task, found, epsilon));
  }
}

}  // namespace

Command fixed_point_command() {
  return {
      .name = "fixed-point",
      .summary = "Have a no-regret learner find a fixed point of a mixture of deviations",
      .examples = {"hannan fixed-point --set simplex:dimension=2 --weights 3,1",
                   "hannan fixed-point --set ball --deviations nudge+constant --epsilon 0.01",
                   "hannan fixed-point --nash chicken"},
      .options = {{"--set", "SET",
                   "simplex (default), the unit box or the unit ball, as in box:dimension=2"},
                  {"--deviations", "MAPS",
                   "As for `hannan run` (default pairs on a simplex, and nudge elsewhere)"},
                  {"--weights", "W,...", "A weight for each map (default: drawn from the seed)"},
                  {"-a,--agent", "AGENT", "The learner (default: phi over the same deviations)"},
                  {"--nash", "GAME", "Take Nash's map of a finite game in place of those four"},
                  {"--epsilon", "EPS",
                   "The residual to reach (default 0.001, or 1e-9 with --nash)"},
                  {"--rounds", "N", "The most rounds (default 1,000,000, or 100 with --nash)"},
                  {"--seed", "S", "The same seed gives the same result (default 0)"},
                  {"--json", "", "Print the result as JSON"}},
      .run = find_fixed_point};
}

}  // namespace hannan::cli
