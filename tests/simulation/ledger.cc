#include "ledger.h"

#include <gtest/gtest.h>

#include "hannan/game/finite_game.h"
#include "hannan/tournament/audit.h"
#include "hannan/wire/cursor.h"

namespace hannan::testing {
namespace {

/// Holds one match's stored rounds to its transcript, and adds up its scores from the game's table.
class Auditor {
 public:
  Auditor(const EventRecord& event, const MatchRecord& record, const FiniteGame& game,
          const Transcript& transcript)
      : event_(event),
        record_(record),
        game_(game),
        transcript_(transcript),
        totals_(game.seats()) {}

  void check_round(const Match& stored) {
    const Outcome<double>& outcome = stored.round().last();
    const std::vector<Action>& actions = outcome.moves.actions;
    for (std::size_t player = 0; player < actions.size(); ++player) {
      const bool missed = stored.missed_last(player);
      totals_[player] += missed ? game_.range(player).low : payoff(player, actions);
      if (!missed && event_.entrants[record_.entrants[player]].is_guest()) {
        EXPECT_TRUE(transcript_.blind_moves.contains({outcome.round, player, actions[player]}))
            << "player " << player << " did not send its stored move of round " << outcome.round
            << " before the outcome was told";
      }
    }
    const auto [first, last] = transcript_.reports.equal_range(outcome.round);
    for (auto told = first; told != last; ++told) {
      check_report(told->second, stored);
    }
  }

  void check_results() const {
    for (std::size_t player = 0; player < totals_.size(); ++player) {
      const double mean = totals_[player] / static_cast<double>(record_.rounds);
      EXPECT_DOUBLE_EQ(record_.results[player].score, mean) << "a score is not that of the moves";
    }
    for (const auto& [player, ending] : transcript_.endings) {
      EXPECT_EQ(ending.rounds(), record_.rounds);
      EXPECT_EQ(ending.score(), record_.results[player].score);
    }
    EXPECT_EQ(transcript_.reports.upper_bound(record_.rounds), transcript_.reports.end())
        << "a round was told that is not stored";
  }

  void check_setups() const {
    for (const v1::Setup& setup : transcript_.setups) {
      const std::vector<double> table(setup.table().begin(), setup.table().end());
      const auto own =
          sees_actions() ? game_.table(setup.player())->row_major() : decltype(table)();
      EXPECT_EQ(table, own);
      EXPECT_TRUE(setup.public_tables().empty()) << "an entrant was given the others' payoffs";
    }
  }

 private:
  bool sees_actions() const { return event_.games[0].feedback == Feedback::kActions; }

  double payoff(std::size_t player, const std::vector<Action>& actions) const {
    return game_.table(player)->against(actions)[actions[player]];
  }

  void check_report(const Transcript::Report& report, const Match& stored) const {
    const std::vector<Action>& actions = stored.round().last().moves.actions;
    EXPECT_EQ(report.actions, sees_actions() ? actions : std::vector{actions[report.player]})
        << "round " << stored.round().last().round << " was told otherwise than it is stored";
    EXPECT_EQ(report.payoff, payoff(report.player, actions));
    EXPECT_EQ(report.substituted, stored.missed_last(report.player));
  }

  const EventRecord& event_;
  const MatchRecord& record_;
  const FiniteGame& game_;
  const Transcript& transcript_;
  std::vector<double> totals_;
};

}  // namespace

void Ledger::Tap::note(const v1::PlayResponse& batch) {
  for (const v1::Setup& setup : batch.setups()) {
    const Seed& seed = floor_.matches().at(setup.match()).match.round().rules().seed;
    const std::shared_ptr<Transcript> transcript =
        ledger_.transcripts_.try_emplace(seed.bytes, std::make_shared<Transcript>()).first->second;
    transcript->setups.push_back(setup);
    seats_[setup.seat()] = {transcript, setup};
  }
  note(batch.turns());
  for (const v1::Ending& ending : batch.endings()) {
    if (const auto held = seats_.find(ending.seat()); held != seats_.end()) {
      note(ending.last_turn());
      held->second.transcript->endings.emplace(held->second.setup.player(), ending);
      seats_.erase(held);
    }
  }
}

void Ledger::Tap::note(const v1::Turns& turns) {
  Cursor payoffs("payoffs", turns.payoffs());
  Cursor actions("actions", turns.actions());
  Cursor substituted("substituted", turns.substituted());
  for (int turn = 0; turn < turns.seats_size(); ++turn) {
    if (turns.rounds(turn) == 1) {
      continue;
    }
    const auto& [transcript, setup] = seats_.at(turns.seats(turn));
    const auto seen =
        actions.take(setup.feedback() == v1::FEEDBACK_ACTIONS ? setup.players_size() : 1);
    const Transcript::Report report{
        setup.player(), payoffs.take(), {seen.begin(), seen.end()}, substituted.take_if(turn)};
    transcript->reports.emplace(turns.rounds(turn) - 1, report);
  }
  EXPECT_TRUE(payoffs.empty() && actions.empty() && turns.points().empty() &&
              turns.gradients().empty())
      << "a batch holds more than the outcomes of closed rounds";
}

void Ledger::Tap::note(const v1::PlayRequest& answer) {
  const v1::Moves& moves = answer.moves();
  for (int move = 0; move < moves.seats_size(); ++move) {
    const auto held = seats_.find(moves.seats(move));
    if (held == seats_.end()) {
      continue;
    }
    const auto& [transcript, setup] = held->second;
    if (!transcript->reports.contains(moves.rounds(move))) {
      transcript->blind_moves.emplace(moves.rounds(move), setup.player(), moves.actions(move));
    }
  }
}

void Ledger::forget_unfinished(const EventRecord& event) {
  for (std::size_t number = 0; number < event.matches.size(); ++number) {
    if (!event.matches[number].finished()) {
      transcripts_.erase(match_seed(event, event.sitting, number).bytes);
    }
  }
}

std::vector<Action> Ledger::audit(Store& store, const EventRecord& event) {
  EXPECT_EQ(find_discrepancies(store, event), std::vector<std::string>());
  const Games games = load_games(event);
  std::vector<Action> actions;
  for (std::size_t number = 0; number < event.matches.size(); ++number) {
    SCOPED_TRACE("match " + std::to_string(number));
    const MatchRecord& record = event.matches[number];
    const Transcript transcript = transcript_of(event, number);
    Auditor auditor(event, record, dynamic_cast<const FiniteGame&>(*games[0]), transcript);
    replay_match(store, event, games, number, [&](const Match& stored) {
      auditor.check_round(stored);
      std::ranges::copy(stored.round().last().moves.actions, std::back_inserter(actions));
    });
    auditor.check_results();
    auditor.check_setups();
  }
  return actions;
}

Transcript Ledger::transcript_of(const EventRecord& event, std::size_t number) const {
  std::vector<Transcript> playings;
  for (std::uint64_t sitting = 0; sitting <= event.sitting; ++sitting) {
    const auto found = transcripts_.find(match_seed(event, sitting, number).bytes);
    if (found != transcripts_.end()) {
      playings.push_back(*found->second);
    }
  }
  EXPECT_LE(playings.size(), 1) << "a finished match was played again";
  return playings.empty() ? Transcript() : playings.front();
}

}  // namespace hannan::testing
