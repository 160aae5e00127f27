#include "hannan/learn/leader.h"

#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

template <Recall kRecall>
MinimizerMaker<double> make_leader(const Arguments& /*arguments*/) {
  return [](std::vector<double> first, std::size_t /*copies*/) {
    return std::make_unique<FollowTheLeader<double, kRecall>>(std::move(first));
  };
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
