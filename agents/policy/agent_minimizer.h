#pragma once

#include <memory>
#include <span>

#include "hannan/learn/minimizer.h"
#include "hannan/match/agent.h"

namespace hannan {

/// Any agent for concave games, with no game: the caller supplies the gradients. This is the
/// setting of Hazan and Kale's Definitions 2 and 3.
class AgentMinimizer final : public Minimizer<double> {
 public:
  /// No gradient may be longer than `task.gradient_bound`. Throws an InputError if the agent cannot
  /// play on the set.
  AgentMinimizer(const AgentFactory& make_agent, const ConcaveSeat& task, const Seed& seed);

  void observe(std::span<const double> gradient) override;

 private:
  void take_move();

  std::unique_ptr<Agent> agent_;
  View view_;
};

}  // namespace hannan
