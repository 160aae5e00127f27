#include <fmt/format.h>

#include "hannan/cli/commands.h"
#include "hannan/game/catalog.h"
#include "hannan/policy/catalog.h"
#include "hannan/text/table.h"

namespace hannan::cli {
namespace {

constexpr std::size_t kDetailIndent = 6;

std::string format_listing(const Listing& listing) {
  std::string text = "  " + listing.name + "\n" + wrap(listing.summary, kDetailIndent);
  for (const Parameter& parameter : listing.parameters) {
    text += wrap(
        fmt::format("{}={}: {}", parameter.name,
                    parameter.fallback.empty() ? "..." : parameter.fallback, parameter.meaning),
        kDetailIndent);
  }
  return text;
}

std::string format_agent(const AgentEntry& entry) {
  std::string text = format_listing(entry.listing);
  if (entry.guarantee) {
    text += wrap(fmt::format("Guarantee: {} regret <= {}", to_string(entry.guarantee->kind),
                             entry.guarantee->formula),
                 kDetailIndent);
  }
  std::vector<std::string> feedbacks;
  feedbacks.reserve(entry.feedbacks.size());
  for (const Feedback feedback : entry.feedbacks) {
    feedbacks.push_back(to_string(feedback));
  }
  const std::string games = entry.plays_concave ? ". Plays concave games too" : "";
  return text + wrap("Feedback: " + listed(feedbacks) + games, kDetailIndent);
}

void list(const Given& /*given*/) {
  std::string text = "Games, typed as NAME or NAME:KEY=VALUE,... (a file will also do)\n\n";
  for (const GameEntry& entry : game_catalog()) {
    text += format_listing(entry.listing);
  }
  text += "\nAgents, typed the same way\n\n";
  for (const AgentEntry& entry : agent_catalog()) {
    text += format_agent(entry);
  }
  text += format_listing({"cmd:COMMAND", "Your own program, started with HANNAN_JOIN set."});
  text += format_listing({"remote", "Prints a join string, and waits for an agent to use it."});
  text += "\n" + wrap(
                     "Parameters are shown with their defaults. A guarantee bounds the regret of "
                     "an agent's mixed strategies after T rounds with m actions, in units of its "
                     "own payoff range, whatever the others do.");
  print_result(text);
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .summary = "Show the built-in games and agents, with parameters and guarantees",
          .run = list};
}

}  // namespace hannan::cli
