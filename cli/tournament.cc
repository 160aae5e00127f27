#include <spdlog/spdlog.h>

#include "hannan/cli/commands.h"
#include "hannan/cli/handout.h"
#include "hannan/cli/join_folder.h"
#include "hannan/cli/progress.h"
#include "hannan/cli/report.h"
#include "hannan/cli/scratch_folder.h"
#include "hannan/cli/standing_referee.h"
#include "hannan/cli/standings_output.h"
#include "hannan/client/program.h"
#include "hannan/text/error.h"
#include "hannan/text/words.h"
#include "hannan/view/event_page.h"

namespace hannan::cli {
namespace {

void invite_roster(StandingReferee& referee, const std::filesystem::path& folder) {
  const Server& server = referee.listen();
  auto joins = referee.director().roster_tokens();
  for (auto& [name, secret] : joins) {
    secret = server.join(secret).to_string();
  }
  spdlog::info("the join strings are in {}", printable(write_handout(folder, joins).string()));
  spdlog::info("play begins when all are in, or at `hannan admin tournament begin`");
}

/// Numbers the join strings by the roster's rows, so that a revoked one shifts no other.
void post_roster(StandingReferee& referee, const Tournament& tournament, JoinFolder& joins) {
  const Server& server = referee.listen();
  const std::vector<EntrantRecord>& roster = tournament.settings().entrants;
  for (const auto& [name, token] : referee.director().roster_tokens()) {
    const auto row = std::ranges::find(roster, name, &EntrantRecord::name);
    joins.post(row - roster.begin(), server.join(token));
  }
  spdlog::info("play begins when all are in, or at the end of --join-timeout");
}

/// A program that cannot start must not keep the others in the lobby.
void close_lobby(Tournament& tournament) {
  const v1::TournamentStatus status = tournament.status();
  if (status.stage() != v1::TOURNAMENT_STAGE_LOBBY) {
    return;
  }
  for (const std::string& name : status.missing()) {
    spdlog::warn("{} did not join, and gets no matches", name);
  }
  tournament.begin();
}

void show_tournament(const Tournament& tournament, ProgressLine& progress) {
  const v1::TournamentStatus status = tournament.status();
  const std::vector<std::string> missing(status.missing().begin(), status.missing().end());
  const std::string detail =
      describe_stage(status.stage()) + (missing.empty() ? "" : "; missing " + listed(missing, 3));
  if (status.stage() != v1::TOURNAMENT_STAGE_LOBBY) {
    progress.show(status.finished_matches(), status.matches(), "matches", detail);
  } else if (!missing.empty()) {
    progress.show(status.present_size(), status.present_size() + missing.size(), "entrants",
                  detail);
  }
}

void play_to_the_end(StandingReferee& referee, const Tournament& tournament,
                     const std::string& advice) {
  ProgressLine progress;
  bool signalled = false;
  while (!tournament.over() && !signalled) {
    if (progress.visible()) {
      show_tournament(tournament, progress);
    }
    signalled = !referee.run_for_a_moment([&] { return tournament.over(); });
  }
  const v1::TournamentStatus status = tournament.status();
  if (status.stage() != v1::TOURNAMENT_STAGE_FINISHED) {
    throw Failure("{}; {}", signalled ? "interrupted" : status.failure(), advice);
  }
}

/// A teacher who is looking can still download the grades, and a script, which is not, goes on.
void stay_while_wanted(StandingReferee& referee, const WebServer& page, bool until_signal) {
  const auto is_wanted = [&] { return until_signal || page.watched(); };
  if (!is_wanted()) {
    return;
  }
  referee.stop_listening();
  spdlog::info("the pages stay up until {}Ctrl-C",
               until_signal ? "" : "the organiser's is closed, or ");
  referee.run_while(is_wanted);
}

void hold_tournament(const Given& given) {
  start_log(/*quiet=*/false);
  if (given.has("--report")) {
    require_html_name(given, "--report");
  }
  std::optional<ScratchFolder> scratch;
  const std::filesystem::path folder =
      given.has("--rehearse") ? std::filesystem::path(scratch.emplace().path) : data_path(given);
  StandingReferee referee(given, folder);
  Settings settings = referee.director().prepare(given.text("FILE"));
  if (scratch && given.has("--room-page") && !settings.shows_all_payoffs(settings.entrants)) {
    throw InputError(
        "the end of a rehearsal would show the room this private game; leave out --room-page");
  }
  for (EntrantRecord& entrant : settings.entrants) {
    if (scratch && entrant.is_guest()) {
      entrant.agent = "random";
    }
  }
  const bool has_guests = std::ranges::any_of(settings.entrants, &EntrantRecord::is_guest);

  const Duration join_timeout = read_join_timeout(given);
  std::optional<JoinFolder> joins;
  if (given.has("--joins")) {
    joins.emplace(given.text("--joins"));
  }

  const ReportFile report(given);
  const RefereePages& pages = referee.open_pages();
  Tournament& tournament = referee.director().open(std::move(settings), given.has("--again"));
  if (tournament.over()) {
    spdlog::info("these are the stored results of event {}; --again plays it anew",
                 tournament.event().id);
  } else if (has_guests && joins) {
    post_roster(referee, tournament, *joins);
    referee.engine().after(join_timeout, [&tournament] { close_lobby(tournament); });
  } else if (has_guests) {
    invite_roster(referee, folder);
  }
  const std::string resuming =
      fmt::format("finished matches are kept, and the same command resumes{}",
                  given.has("--again") ? " if you leave out --again" : "");
  play_to_the_end(referee, tournament, scratch ? "a rehearsal keeps nothing" : resuming);
  print_standings(tournament.event(), given.has("--json"));
  if (report.wanted()) {
    report.write("event", report_json(referee.store(), tournament.event()));
    announce_report(given);
  }
  stay_while_wanted(referee, pages.organisers(), given.has("--stay"));
}

}  // namespace

Command tournament_command() {
  const std::vector<Option> options = {
      {"FILE", "", "The tournament's TOML file", Occurs::kOnce},
      {"--json", "", "Print the standings as JSON"},
      {"--rehearse", "", "Have random agents stand in for the roster, and store nothing"},
      {"--again", "", "Play it anew, even if it is stored"},
      report_option(),
      {"--stay", "", "Keep the pages up after the end, even if none is open, until Ctrl-C"},
  };
  return {.name = "tournament",
          .summary = "Hold a tournament for a roster and house agents, or resume one",
          .examples = {"hannan tournament lesson.toml --rehearse",
                       "hannan tournament lesson.toml --listen 0.0.0.0"},
          .options = with(with(options, standing_referee_options()), joining_options()),
          .run = hold_tournament};
}

}  // namespace hannan::cli
