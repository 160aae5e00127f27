#include <filesystem>

#include <fmt/ranges.h>

#include "hannan/cli/admin_client.h"
#include "hannan/cli/admin_output.h"
#include "hannan/cli/commands.h"
#include "hannan/cli/data_folder.h"
#include "hannan/cli/handout.h"
#include "hannan/cli/progress.h"
#include "hannan/game/game_file.h"
#include "hannan/host/house.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/named_files.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"
#include "hannan/wire/setup.h"

namespace hannan::cli {
namespace {

constexpr std::uint64_t kUsualMatchRounds = 1'000;

v1::MatchStatus await_end(AdminClient& admin, std::uint64_t match) {
  ProgressLine progress;
  v1::GetMatchRequest request;
  request.set_match(match);
  request.set_wait_seconds(progress.visible() ? 0.2 : 10);
  while (true) {
    v1::MatchStatus status = admin.call(&AdminStub::GetMatch, request).status();
    if (status.ended()) {
      return status;
    }
    progress.show(status.rounds_played(), status.rounds(), "rounds",
                  "correlated gap " + rounded(status.ce_gap()));
  }
}

void watch_matches(AdminClient& admin, const std::vector<std::uint64_t>& matches,
                   const Given& given) {
  std::string failure;
  for (const std::uint64_t match : matches) {
    const v1::MatchStatus status = await_end(admin, match);
    print_match(status, given.has("--json"));
    if (failure.empty() && !status.failure().empty()) {
      failure = fmt::format("match {} was cut short: {}", match, printable(status.failure()));
    }
  }
  if (!failure.empty()) {
    throw Failure("{}", failure);
  }
}

void issue(const Given& given) {
  v1::IssueJoinsRequest request;
  for (const std::string& name : given.all("NAME")) {
    request.add_names(std::string(require_utf8("NAME", trim(name))));
  }
  const auto response = AdminClient(given).call(&AdminStub::IssueJoins, request);
  std::string text;
  for (int i = 0; i < response.joins_size(); ++i) {
    text += response.joins(i) + (request.names_size() > 1 ? "  " + request.names(i) : "") + '\n';
  }
  print_result(text);
  if (is_remote_referee(given)) {
    return;
  }
  Handout joins;
  joins.reserve(response.joins_size());
  for (int i = 0; i < response.joins_size(); ++i) {
    joins.emplace_back(request.names(i), response.joins(i));
  }
  amend_handout(data_path(given), joins);
}

void revoke(const Given& given) {
  v1::RevokeJoinRequest request;
  request.set_name(printable(given.text("NAME")));
  AdminClient(given).call(&AdminStub::RevokeJoin, request);
}

/// A file or a spec, for a referee that has a working folder of its own.
std::string with_absolute_paths(const std::string& typed) {
  require_utf8(quote(typed), typed);
  std::error_code no_file;
  if (names_game_file(typed) &&
      (typed.find('=') == std::string::npos || std::filesystem::exists(typed, no_file))) {
    return std::filesystem::absolute(typed);
  }
  return with_files_moved(typed, [](const std::filesystem::path& file) {
    return file.has_extension() ? std::filesystem::absolute(file) : file;
  });
}

void start(const Given& given) {
  v1::StartMatchesRequest request;
  request.set_game(with_absolute_paths(given.text("GAME")));
  for (const std::string& name : given.all("--agent")) {
    request.add_entrants(House::spec_in(name) ? with_absolute_paths(name) : printable(name));
  }
  request.set_rounds(given.count("--rounds", kUsualMatchRounds, 1, kMaxRounds));
  request.set_copies(given.count("--copies", 1, 1, UINT32_MAX));
  request.set_untimed(given.has("--untimed"));
  if (given.has("--feedback")) {
    request.set_feedback(to_wire(parse_feedback(given.text("--feedback"))));
  }
  if (given.has("--seed")) {
    request.set_seed(given.count("--seed", 0));
  }

  AdminClient admin(given);
  const auto started = admin.call(&AdminStub::StartMatches, request).matches();
  if (given.has("--watch")) {
    watch_matches(admin, {started.begin(), started.end()}, given);
  } else {
    print_result(fmt::format("{}\n", fmt::join(started, "\n")));
  }
}

void show_overview(const Given& given) {
  const auto overview = AdminClient(given).call(&AdminStub::GetOverview, v1::GetOverviewRequest());
  print_overview(overview, given.has("--json"));
}

void watch(const Given& given) {
  AdminClient admin(given);
  watch_matches(admin, {given.count("MATCH", 0)}, given);
}

void cancel(const Given& given) {
  v1::CancelMatchRequest request;
  request.set_match(given.count("MATCH", 0));
  AdminClient(given).call(&AdminStub::CancelMatch, request);
}

void show_page_link(const Given& given) {
  print_result(read_page_link(data_path(given)) + '\n');
}

}  // namespace

Command admin_command() {
  const Option json{"--json", "", "Print JSON, a line for each result"};
  const Option match{"MATCH", "", "The match's number", Occurs::kOnce};
  const std::vector<Option> start_options = {
      {"GAME", "", "A game from `hannan list`, or a file on the referee's machine", Occurs::kOnce},
      {"-a,--agent", "NAME", "An entrant or house:AGENT: one for each seat, or one for all",
       Occurs::kOnceOrMore},
      {"--rounds", "N", "The rounds to play (default 1,000)"},
      {"--feedback", "KIND", "actions (default), mixed or payoff"},
      {"--seed", "S", "Makes the match repeatable; otherwise its seed is secret"},
      {"--copies", "N", "Play this many such matches at once"},
      {"--untimed", "", "Wait for every move, and fail the match at a bad one"},
      {"--watch", "", "Wait for the result, and print it"},
      json,
  };
  return {
      .name = "admin",
      .summary = "Direct a standing referee: join strings, matches and tournaments",
      .examples = {"hannan admin issue red blue", "hannan admin list",
                   "hannan admin start chicken -a red -a blue --watch",
                   "hannan admin start shapley -a red -a house:swap --rounds 5000"},
      .subcommands = {
          admin_subcommand("issue", "Print a new join string for each name, ending any earlier one",
                           {{"NAME", "", "An entrant's name", Occurs::kOnceOrMore}}, issue),
          admin_subcommand("revoke", "End an entrant's join string, and send it away",
                           {{"NAME", "", "The entrant's name", Occurs::kOnce}}, revoke),
          admin_subcommand("start", "Start a match among connected entrants, and print its number",
                           start_options, start),
          admin_subcommand("list", "Show the entrants and the latest matches", {json},
                           show_overview),
          admin_subcommand("watch", "Follow a match, and print its result", {match, json}, watch),
          admin_subcommand("cancel", "End a match early", {match}, cancel),
          {.name = "page",
           .summary = "Print the link to the organiser's page, on the referee's own machine",
           .options = {data_option()},
           .run = show_page_link},
          admin_tournament_command(),
      }};
}

}  // namespace hannan::cli
