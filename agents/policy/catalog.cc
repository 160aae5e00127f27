#include "hannan/policy/catalog.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "hannan/policy/catalog/entries.h"
#include "hannan/text/error.h"

namespace hannan {
namespace {

void require_playable(const AgentEntry& entry, const Seat& seat) {
  const std::string& name = entry.listing.name;
  if (seat.concave ? !entry.plays_concave : !entry.plays_finite) {
    throw InputError("{} cannot play a {} game; `hannan list` shows the agents that can", name,
                     seat.concave ? "concave" : "finite");
  }
  if (std::ranges::find(entry.feedbacks, seat.feedback) == entry.feedbacks.end()) {
    std::vector<std::string> flags;
    flags.reserve(entry.feedbacks.size());
    for (const Feedback feedback : entry.feedbacks) {
      flags.push_back("--feedback " + to_string(feedback));
    }
    throw InputError("{} cannot play under {} feedback; use {}", name, to_string(seat.feedback),
                     fmt::join(flags, " or "));
  }
}

}  // namespace

const std::vector<AgentEntry>& agent_catalog() {
  static const std::vector<AgentEntry> catalog = {
      agents::hedge(),
      agents::regret_matching(),
      agents::regret_matching_plus(),
      agents::predictive_regret_matching_plus(),
      agents::swap(),
      agents::pure_nash(),
      agents::random(),
      agents::constant(),
  };
  return catalog;
}

AgentFactory agent_factory(std::string_view spec) {
  const AgentEntry& entry = find_entry("agent", agent_catalog(), spec);
  return [&entry, make = entry.make(Arguments(entry.listing, spec))](const Seat& seat) {
    require_playable(entry, seat);
    return make(seat);
  };
}

MinimizerMaker<double> minimizer_maker(std::string_view spec) {
  const AgentEntry& entry = find_entry("agent", agent_catalog(), spec);
  if (!entry.make_minimizer) {
    std::vector<std::string> bases;
    for (const AgentEntry& other : agent_catalog()) {
      if (other.make_minimizer) {
        bases.push_back(other.listing.name);
      }
    }
    throw InputError("{} cannot be the base of a reduction; choose from {}", entry.listing.name,
                     listed(bases));
  }
  return entry.make_minimizer(Arguments(entry.listing, spec));
}

}  // namespace hannan
