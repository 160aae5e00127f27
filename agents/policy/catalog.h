#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/analysis/guarantee.h"
#include "hannan/match/agent.h"
#include "hannan/policy/lanes.h"
#include "hannan/text/spec.h"

namespace hannan {

struct AgentEntry {
  Listing listing;
  std::vector<Feedback> feedbacks;  ///< Those that it can play under, with default parameters.
  std::optional<Guarantee> guarantee = std::nullopt;  ///< With default parameters.
  std::function<Factories(const Arguments&)> make;

  /// Set if parameters can change the feedbacks.
  std::function<std::vector<Feedback>(const Arguments&)> feedbacks_with = nullptr;

  /// Set if a guarantee holds with other parameters too.
  std::function<std::optional<Guarantee>(const Arguments&)> guarantee_with = nullptr;

  /// An external-regret learner sets one of these, so that a reduction can take it as its base.
  std::function<Widths<MinimizerMaker>(const Arguments&)> make_minimizer = nullptr;
  std::function<Widths<BanditRule>(const Arguments&)> make_bandit = nullptr;
  std::optional<Guarantee> guarantee_under_swap = std::nullopt;  ///< Of `swap:base=` this agent.

  bool plays_concave = false;  ///< As well as finite games, which every agent plays.
};

/// Every built-in agent. `hannan list`, the suggestions in error messages and the contract tests
/// all read this list.
const std::vector<AgentEntry>& agent_catalog();

/// The factory for a spec such as `swap:base=hedge`. A bad spec is an InputError here, and a seat
/// that the agent cannot play is an InputError from the factory.
AgentFactory agent_factory(std::string_view spec);

/// The theorem, if there is one, about the agent with the parameters in `spec`.
std::optional<Guarantee> guarantee_of(std::string_view spec);

/// The same agent for a run in each lane, or null. It may take only a seat that the other takes.
LaneFactory lane_factory(std::string_view spec);

/// The minimizer of the external-regret learner that `spec` names.
MinimizerMaker<double> minimizer_maker(std::string_view spec);

/// Throws the InputError for a base that a reduction cannot take, naming those that it can.
[[noreturn]] void refuse_base(const AgentEntry& base,
                              const std::function<bool(const AgentEntry&)>& is_usable);

}  // namespace hannan
