#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/learn/minimizer.h"
#include "hannan/match/agent.h"
#include "hannan/text/spec.h"

namespace hannan {

enum class RegretKind : std::uint8_t { kExternal, kInternal, kSwap };

/// A theorem about an agent with its default parameters: with m actions and payoffs in [0, 1], the
/// regret of its mixed strategies after T rounds is at most `bound(m, T)`.
struct Guarantee {
  RegretKind kind;
  std::string formula;
  std::function<double(double actions, double rounds)> bound;
};

struct AgentEntry {
  Listing listing;
  std::vector<Feedback> feedbacks;  ///< Those that it can play under.
  std::optional<Guarantee> guarantee = std::nullopt;
  std::function<AgentFactory(const Arguments&)> make;

  /// Set for an external-regret learner, so that a reduction can take it as its base.
  std::function<MinimizerMaker<double>(const Arguments&)> make_minimizer = nullptr;

  bool plays_finite = true;
  bool plays_concave = false;
};

/// Every built-in agent. `hannan list`, the suggestions in error messages and the contract tests
/// all read this list.
const std::vector<AgentEntry>& agent_catalog();

/// The factory for a spec such as `swap:base=hedge`. A bad spec is an InputError here, and a seat
/// that the agent cannot play is an InputError from the factory.
AgentFactory agent_factory(std::string_view spec);

/// The minimizer of the external-regret learner that `spec` names.
MinimizerMaker<double> minimizer_maker(std::string_view spec);

}  // namespace hannan
