#include "hannan/policy/agent_minimizer.h"

#include <algorithm>
#include <array>

namespace hannan {
namespace {

Seat seat_for_task(const ConcaveSeat& task, const Seed& seed) {
  const std::array coordinates = {dimension(task.set)};
  Seat seat;
  seat.players = std::make_shared<Players>(with_usable_names(unnamed_players(coordinates)));
  seat.feedback = Feedback::kMixed;
  seat.rounds = kMaxRounds;
  seat.range = {0, task.gradient_bound * diameter(task.set)};
  seat.seed = seed;
  seat.concave = task;
  return seat;
}

}  // namespace

AgentMinimizer::AgentMinimizer(const AgentFactory& make_agent, const ConcaveSeat& task,
                               const Seed& seed)
    : Minimizer(center(task.set)), agent_(make_agent(seat_for_task(task, seed))) {
  take_move();
}

void AgentMinimizer::observe(std::span<const double> gradient) {
  ++view_.round;
  view_.gradient = gradient;
  agent_->observe(view_);
  take_move();
}

void AgentMinimizer::take_move() {
  std::ranges::copy(agent_->act().point, next_point().begin());
}

}  // namespace hannan
