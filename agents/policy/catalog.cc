#include "hannan/policy/catalog.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "hannan/policy/catalog/entries.h"
#include "hannan/text/error.h"

namespace hannan {
namespace {

std::vector<std::string> names_of(const std::function<bool(const AgentEntry&)>& is_wanted) {
  std::vector<std::string> names;
  for (const AgentEntry& entry : agent_catalog()) {
    if (is_wanted(entry)) {
      names.push_back(entry.listing.name);
    }
  }
  return names;
}

void require_kind_of_game(const AgentEntry& entry, const Seat& seat) {
  if (seat.concave && !entry.plays_concave) {
    throw InputError("{} cannot play a concave game; `hannan list` shows the agents that can",
                     entry.listing.name);
  }
}

/// The agents to suggest to someone who wants to keep `payoff` feedback.
std::string bandit_specs() {
  std::vector<std::string> specs =
      names_of([](const AgentEntry& entry) { return entry.make_bandit != nullptr; });
  specs.push_back("swap:base=" + specs.front());
  return listed(specs);
}

void require_feedback(std::string_view spec, const std::vector<Feedback>& feedbacks,
                      const Seat& seat) {
  if (std::ranges::find(feedbacks, seat.feedback) != feedbacks.end()) {
    return;
  }
  std::vector<std::string> flags;
  flags.reserve(feedbacks.size());
  for (const Feedback feedback : feedbacks) {
    flags.push_back("--feedback " + to_string(feedback));
  }
  const bool wants_bandit = seat.feedback == Feedback::kPayoff && !seat.concave;
  throw InputError("{} cannot play under {} feedback; use {}{}", printable(trim(spec)),
                   to_string(seat.feedback), fmt::join(flags, " or "),
                   wants_bandit ? ", or a bandit learner (" + bandit_specs() + ")" : "");
}

}  // namespace

const std::vector<AgentEntry>& agent_catalog() {
  static const std::vector<AgentEntry> catalog = {
#define HANNAN_AGENT(name) agents::name(),
#include "hannan/policy/catalog/list.inc"
#undef HANNAN_AGENT
  };
  return catalog;
}

AgentFactory agent_factory(std::string_view spec) {
  const AgentEntry& entry = find_entry("agent", agent_catalog(), spec);
  const Arguments arguments(entry.listing, spec);
  const AgentFactory make = entry.make(arguments).single;
  const auto feedbacks = entry.feedbacks_with ? entry.feedbacks_with(arguments) : entry.feedbacks;
  return [&entry, make, feedbacks, spec = std::string(spec)](const Seat& seat) {
    require_kind_of_game(entry, seat);
    require_feedback(spec, feedbacks, seat);
    return make(seat);
  };
}

std::optional<Guarantee> guarantee_of(std::string_view spec) {
  const AgentEntry& entry = find_entry("agent", agent_catalog(), spec);
  if (entry.guarantee_with) {
    return entry.guarantee_with(Arguments(entry.listing, spec));
  }
  return spec.find('=') == std::string_view::npos ? entry.guarantee : std::nullopt;
}

LaneFactory lane_factory(std::string_view spec) {
  const AgentEntry& entry = find_entry("agent", agent_catalog(), spec);
  return entry.make(Arguments(entry.listing, spec)).lanes;
}

MinimizerMaker<double> minimizer_maker(std::string_view spec) {
  const AgentEntry& entry = find_entry("agent", agent_catalog(), spec);
  if (!entry.make_minimizer) {
    refuse_base(entry, [](const AgentEntry& other) { return other.make_minimizer != nullptr; });
  }
  return entry.make_minimizer(Arguments(entry.listing, spec)).single;
}

void refuse_base(const AgentEntry& base, const std::function<bool(const AgentEntry&)>& is_usable) {
  throw InputError("{} cannot be the base of this reduction; choose from {}", base.listing.name,
                   listed(names_of(is_usable)));
}

}  // namespace hannan
