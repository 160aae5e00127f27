#include <filesystem>

#include <fmt/ranges.h>

#include "hannan/cli/admin_client.h"
#include "hannan/cli/data_folder.h"
#include "hannan/cli/handout.h"
#include "hannan/cli/json.h"
#include "hannan/text/file.h"
#include "hannan/text/table.h"
#include "hannan/text/words.h"
#include "hannan/tournament/tournament.h"
#include "hannan/view/tables.h"

namespace hannan::cli {
namespace {

std::string format_names(const char* heading, const std::vector<std::string>& names) {
  return names.empty() ? ""
                       : wrap(printable(fmt::format("{} ({}): {}", heading, names.size(),
                                                    fmt::join(names, "; "))));
}

void print_status(const v1::TournamentStatus& status, bool as_json) {
  const std::vector<std::string> present(status.present().begin(), status.present().end());
  const std::vector<std::string> missing(status.missing().begin(), status.missing().end());
  if (as_json) {
    print_json(status_json(status));
    return;
  }
  std::string line = status.name() + " is " + describe_stage(status.stage());
  if (status.event() != 0) {
    line += fmt::format(", as event {}, with {} of {} matches finished", status.event(),
                        status.finished_matches(), status.matches());
  }
  line += status.failure().empty() ? "." : ": " + status.failure();
  print_result(wrap(printable(line)) + format_names("Connected", present) +
               format_names("Missing", missing));
}

void open_tournament(const Given& given) {
  v1::OpenTournamentRequest request;
  const std::string path = std::filesystem::absolute(given.text("FILE"));
  request.set_path(std::string(require_utf8("FILE", path)));
  request.set_again(given.has("--again"));
  const auto opened = AdminClient(given).call(&AdminStub::OpenTournament, request);
  print_status(opened.status(), false);

  Handout joins;
  joins.reserve(opened.joins_size());
  for (int index = 0; index < opened.joins_size(); ++index) {
    joins.emplace_back(opened.names(index), opened.joins(index));
  }
  if (!joins.empty()) {
    std::filesystem::create_directories(data_path(given));
    print_result("The join strings are in " + write_handout(data_path(given), joins).string() +
                 "\n");
  }
}

Command order_command(std::string name, std::string summary, v1::Order order) {
  std::vector<Option> options = {{"--json", "", "Print the status as JSON"}};
  if (order == v1::ORDER_ADMIT) {
    options.push_back({"NAME", "", "The entrant's name", Occurs::kOnce});
  }
  return admin_subcommand(
      std::move(name), std::move(summary), options, [order](const Given& given) {
        v1::DirectTournamentRequest request;
        request.set_order(order);
        if (order == v1::ORDER_ADMIT) {
          request.set_name(printable(given.text("NAME")));
        }
        print_status(AdminClient(given).call(&AdminStub::DirectTournament, request).status(),
                     given.has("--json"));
      });
}

}  // namespace

Command admin_tournament_command() {
  return {.name = "tournament",
          .summary = "Open and direct a tournament; `revoke` removes an entrant from it",
          .examples = {"hannan admin tournament status", "hannan admin tournament begin"},
          .subcommands = {
              admin_subcommand("open", "Open a tournament's lobby on a standing referee",
                               {{"FILE", "", "A TOML file on the referee's machine", Occurs::kOnce},
                                {"--again", "", "Play it anew, even if it is stored"}},
                               open_tournament),
              order_command("status", "Show who is in, and how far play has come",
                            v1::ORDER_UNSPECIFIED),
              order_command("begin", "Start with those who are connected", v1::ORDER_BEGIN),
              order_command("pause", "Stop every match and every clock", v1::ORDER_PAUSE),
              order_command("resume", "Go on after a pause", v1::ORDER_RESUME),
              order_command("admit", "Give a connected latecomer its matches", v1::ORDER_ADMIT),
              order_command("stop", "End play for now; opening the file again resumes it",
                            v1::ORDER_STOP),
          }};
}

}  // namespace hannan::cli
