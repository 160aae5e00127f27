#include <algorithm>

#include <fmt/format.h>

#include "hannan/cli/agent_argument.h"
#include "hannan/cli/commands.h"
#include "hannan/cli/examiner.h"
#include "hannan/client/program.h"
#include "hannan/game/catalog.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

constexpr std::size_t kMatchesAtOnce = 32;
constexpr std::uint64_t kRoundsBetweenFaults = 10;

/// Puts an agent through the rules of the protocol, and then sees what else it can play.
class Examination {
 public:
  Examination(const Given& given, Exam usual)
      : examiner_(given.text("AGENT"), given), usual_(std::move(usual)) {}

  /// Prints the report in one piece, after whatever the agent prints. Returns the rules broken.
  std::size_t run() {
    try {
      check_rules();
      try_abilities();
      report_ += "\nAt the end\n";
      judge("stops when nothing is left to play", {.failure = examiner_.dismiss().value_or("")});
    } catch (const Failure&) {
      print_result(report_);
      throw;
    }
    print_result(report_);
    return broken_;
  }

 private:
  void check_rules() {
    report_ += "The protocol's rules\n";
    add_line("pass", "joins with its token", {});
    const ExamRecord first = examiner_.play(usual_);
    judge("plays a match to its end", first);
    judge("plays several matches at once, in every seat", examiner_.play(many_matches()));
    const ExamRecord cut = play_through_cuts();
    judge("resumes its session after a cut", cut);
    check_exact_resumption(first, cut);
    judge("goes on after a missed move", play_through_misses());
    judge("plays on after a match is cancelled", play_after_cancelling());
  }

  void try_abilities() {
    report_ += "\nWhat else it can play, which no rule requires\n";
    try_game("unequal numbers of actions", "random:actions=2x3", usual_.feedback);
    try_game("three players", "random:players=3,actions=2", usual_.feedback);
    try_game("a game with no table", "congestion", usual_.feedback);
    for (const Feedback feedback : {Feedback::kActions, Feedback::kMixed, Feedback::kPayoff}) {
      try_game(to_string(feedback) + " feedback", "prisoners-dilemma", feedback);
    }
    try_game("a concave game", "cournot", Feedback::kMixed);
  }

  Exam many_matches() const {
    Exam exam = usual_;
    for (std::size_t match = 1; match < kMatchesAtOnce; ++match) {
      exam.seats.push_back(match % exam.game->seats());
    }
    return exam;
  }

  ExamRecord play_through_cuts() {
    Exam exam = usual_;
    exam.disturb = [this](std::uint64_t round, MatchId /*match*/) {
      if (round % kRoundsBetweenFaults == 0) {
        examiner_.host().hang_up(examiner_.entrant(), Parting::kComeBack, "a cut, as a test");
      }
    };
    const std::uint64_t session = examiner_.entrant().session();
    ExamRecord record = examiner_.play(exam);
    if (record.failure.empty() && examiner_.entrant().session() != session) {
      record.failure = "it came back without `Hello.session`, as a new process";
    }
    return record;
  }

  void check_exact_resumption(const ExamRecord& uncut, const ExamRecord& cut) {
    const std::string rule = "plays the same with cuts as without";
    if (uncut.actions.empty() || examiner_.play(usual_).actions != uncut.actions) {
      add_line("skip", rule, {.failure = "this needs actions that follow from the seat's seed"});
      return;
    }
    const bool same = cut.actions == uncut.actions;
    judge(rule,
          {.failure = same ? "" : "a repeated turn must get the same move, and teach nothing"});
  }

  ExamRecord play_through_misses() {
    Exam exam = usual_;
    exam.stakes = Stakes::kTimed;
    std::uint64_t misses = 0;
    exam.disturb = [&](std::uint64_t round, MatchId /*match*/) {
      Entrant& entrant = examiner_.entrant();
      if (round == kRoundsBetweenFaults) {
        const std::uint64_t before = entrant.missed_moves;
        examiner_.host().floor().expire(entrant);
        misses = entrant.missed_moves - before;
      }
    };
    ExamRecord record = examiner_.play(exam);
    if (record.failure.empty() && record.missed_moves > misses) {
      record.failure = "it missed " + counted(record.missed_moves - misses, "further move");
    }
    return record;
  }

  ExamRecord play_after_cancelling() {
    Exam exam = usual_;
    exam.disturb = [this](std::uint64_t /*round*/, MatchId match) {
      examiner_.host().floor().cancel(match, "it was cancelled, as a test");
    };
    examiner_.play(exam);
    return examiner_.play(usual_);
  }

  void try_game(const std::string& ability, const std::string& name, Feedback feedback) {
    const std::shared_ptr<const Game> game = load_game(name);
    const ExamRecord record = examiner_.play({.game = game, .feedback = feedback, .seats = {0, 1}});
    add_line(record.failure.empty() ? "yes" : "no", ability, record);
  }

  void judge(const std::string& rule, const ExamRecord& record) {
    broken_ += record.failure.empty() ? 0 : 1;
    add_line(record.failure.empty() ? "pass" : "FAIL", rule, record);
  }

  void add_line(const char* mark, const std::string& name, ExamRecord record) {
    std::string line = fmt::format("  {:<6}{}", mark, name);
    if (!record.failure.empty()) {
      line += "\n        " + printable(record.failure);
    } else if (!record.latencies.empty()) {
      std::ranges::sort(record.latencies);
      line = fmt::format("{:<54}median {:.2f} ms, slowest {:.1f} ms", line,
                         1000 * record.latencies[record.latencies.size() / 2],
                         1000 * record.latencies.back());
    }
    report_ += line + '\n';
  }

  Examiner examiner_;
  Exam usual_;
  std::string report_;
  std::size_t broken_ = 0;
};

void check_agent(const Given& given) {
  Exam usual{.game = load_game(given.text("--game", "prisoners-dilemma"))};
  usual.feedback = given.has("--feedback") ? parse_feedback(given.text("--feedback"))
                                           : default_feedback(*usual.game);
  const auto round = make_round(usual.game, {.feedback = usual.feedback});
  if (const auto make = built_in_factory(given.text("AGENT"))) {
    (*make)(round->seat(0));
  }
  start_log(/*quiet=*/true);
  if (const std::size_t broken = Examination(given, usual).run(); broken > 0) {
    throw Failure("the agent broke {}", counted(broken, "rule"));
  }
}

}  // namespace

Command check_agent_command() {
  const std::vector<Option> options = {
      {"AGENT", "", "cmd:COMMAND, remote, or an agent from `hannan list`", Occurs::kOnce},
      {"--game", "GAME", "A game that the agent can play (default prisoners-dilemma)"},
      {"--feedback", "KIND", "A feedback that it can play under (default actions)"},
      {"--patience", "SECONDS", "How long to wait for a move (default 20)"},
  };
  return {.name = "check-agent",
          .summary = "Play an agent through the protocol's rules, and report on each",
          .examples = {"hannan check-agent 'cmd:python3 copycat.py'",
                       "hannan check-agent remote --listen 0.0.0.0"},
          .options = with(options, guest_options()),
          .run = check_agent};
}

}  // namespace hannan::cli
