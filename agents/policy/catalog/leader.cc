#include "hannan/learn/leader.h"

#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

template <Recall kRecall>
Widths<MinimizerMaker> make_leader(const Arguments& /*arguments*/) {
  return at_both_widths([]<class Real>(const std::vector<Real>& first, std::size_t /*copies*/) {
    return std::make_unique<FollowTheLeader<Real, kRecall>>(first);
  });
}

}  // namespace

AgentEntry fictitious_play() {
  return learner_entry({"fictitious-play", "Plays a best response to all the play so far."},
                       make_leader<Recall::kAllRounds>);
}

AgentEntry best_response() {
  return learner_entry({"best-response", "Plays a best response to the last round."},
                       make_leader<Recall::kLastRound>);
}

}  // namespace hannan::agents
