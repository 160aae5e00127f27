#include "hannan/cli/examiner.h"

#include "hannan/policy/catalog.h"
#include "hannan/text/error.h"

namespace hannan::cli {

struct Examiner::Progress {
  ExamRecord record;
  std::size_t matches_left = 0;
  std::uint64_t round = 0;
};

Examiner::Examiner(const std::string& agent, const Given& given)
    : house_(engine_, agent_factory),
      patience_(from_seconds(given.number("--patience", 20, 0, 1e6))),
      guests_(engine_, given),
      entrant_(&guests_.invite(agent, "the agent")) {
  guests_.run_until([this] { return guests_.all_joined(); });
}

ExamRecord Examiner::play(const Exam& exam) {
  const auto progress = std::make_shared<Progress>();
  std::vector<MatchId> matches;
  matches.reserve(exam.seats.size());
  for (std::size_t index = 0; index < exam.seats.size(); ++index) {
    matches.push_back(host().floor().start(plan(exam, index, progress)));
  }
  progress->matches_left = matches.size();

  while (progress->matches_left > 0) {
    const std::uint64_t round = progress->round;
    const auto out_of_patience = std::make_shared<bool>(false);
    engine_.after(patience_, [out_of_patience] { *out_of_patience = true; });
    guests_.run_until([&] {
      return progress->matches_left == 0 || progress->round != round || *out_of_patience;
    });
    if (progress->round == round && progress->matches_left > 0) {
      throw Failure("the agent sent no move for {:g} s; --patience waits longer",
                    to_seconds(patience_));
    }
    if (exam.disturb) {
      exam.disturb(progress->round, matches.front());
    }
  }
  return progress->record;
}

MatchPlan Examiner::plan(const Exam& exam, std::size_t index,
                         const std::shared_ptr<Progress>& progress) {
  const std::size_t seat = exam.seats[index];
  const Rules rules{.rounds = kRounds, .feedback = exam.feedback, .seed = Seed::from_number(index)};
  MatchPlan plan{.match = Match(make_round(exam.game, rules)), .stakes = exam.stakes};
  plan.entrants.assign(exam.game->seats(), &house_.entrant("random"));
  plan.entrants[seat] = entrant_;

  if (index == 0) {
    plan.on_round = [this, progress, seat](const Match& match) {
      const Outcome<double>& outcome = match.round().last();
      progress->round = outcome.round;
      progress->record.latencies.push_back(to_seconds(entrant_->latency()));
      if (outcome.moves.pure()) {
        progress->record.actions.push_back(outcome.moves.actions[seat]);
      }
    };
  }
  plan.on_end = [progress, seat](const MatchEnd& end) {
    ExamRecord& record = progress->record;
    --progress->matches_left;
    record.missed_moves += end.hosted.match.missed_moves(seat);
    if (record.failure.empty()) {
      record.failure = end.failure;
    }
  };
  return plan;
}

}  // namespace hannan::cli
