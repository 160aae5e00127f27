#include <string>
#include <utility>
#include <vector>

#include <fmt/ranges.h>

#include "hannan/game/catalog/entries.h"
#include "hannan/game/limits.h"
#include "hannan/game/table_game.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan::games {
namespace {

constexpr std::size_t kMaxFields = 20;

/// The soldiers on each field.
using Deployment = std::vector<std::size_t>;

/// Adds every way to complete `start` with `soldiers` more.
void add_deployments(Deployment& start, std::size_t fields, std::size_t soldiers,
                     std::vector<Deployment>& all) {
  if (start.size() == fields) {
    all.push_back(start);
    if (all.size() > kMaxActions) {
      throw InputError(
          "blotto: the deployments are over the size limit of {} actions; use fewer "
          "soldiers or fields",
          with_commas(kMaxActions));
    }
    return;
  }
  for (std::size_t here = start.size() + 1 == fields ? soldiers : 0; here <= soldiers; ++here) {
    start.push_back(here);
    add_deployments(start, fields, soldiers - here, all);
    start.pop_back();
  }
}

double fields_ahead(const Deployment& own, const Deployment& other) {
  double lead = 0;
  for (std::size_t field = 0; field < own.size(); ++field) {
    lead += own[field] > other[field] ? 1 : 0;
    lead -= own[field] < other[field] ? 1 : 0;
  }
  return lead;
}

std::shared_ptr<const Game> make_blotto(const Arguments& arguments) {
  const std::size_t fields = arguments.count("fields", 1, kMaxFields);
  const std::size_t soldiers = arguments.count("soldiers", 1, kMaxActions);
  Deployment none;
  std::vector<Deployment> deployments;
  add_deployments(none, fields, soldiers, deployments);

  std::vector<std::string> names;
  std::vector<std::vector<double>> payoffs(2);
  for (const Deployment& row : deployments) {
    names.push_back(fmt::format("{}", fmt::join(row, "-")));
    for (const Deployment& column : deployments) {
      payoffs[0].push_back(fields_ahead(row, column));
      payoffs[1].push_back(0 - payoffs[0].back());
    }
  }
  return std::make_shared<TableGame>("Colonel Blotto", Players{{"Row", names}, {"Column", names}},
                                     std::move(payoffs));
}

}  // namespace

GameEntry blotto() {
  return {{"blotto",
           "Zero-sum: each field pays 1 to the side with more soldiers on it, and -1 to the other.",
           {{"soldiers", "4", "soldiers of each side"}, {"fields", "3", "number of fields"}}},
          make_blotto};
}

}  // namespace hannan::games
