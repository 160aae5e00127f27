#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hannan/policy/catalog.h"

namespace hannan::testing {

/// An agent as a user would name it, and what the catalog promises of it.
struct Promise {
  std::string spec;
  std::vector<Feedback> feedbacks;
  std::optional<Guarantee> guarantee;

  bool accepts(Feedback feedback) const;
};

/// Every catalog agent that plays finite games, and `swap` over each base.
std::vector<Promise> finite_agents();

double regret_of(RegretKind kind, const Regrets<>& regrets);

}  // namespace hannan::testing
