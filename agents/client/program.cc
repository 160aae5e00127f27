#include "hannan/client/program.h"

#include <cstdlib>
#include <filesystem>

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "hannan/client/client.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"
#include "hannan/wire/setup.h"

namespace hannan {
namespace {

std::string join_from_environment() {
  const char* const join = std::getenv("HANNAN_JOIN");
  if (!join) {
    throw InputError("a join string is needed: give it as an argument, or set HANNAN_JOIN");
  }
  return join;
}

std::optional<v1::Practice> practice_asked(const Given& given) {
  if (!given.has("--practice")) {
    for (const char* name :
         {"--game", "--opponent", "--rounds", "--seat", "--feedback", "--seed"}) {
      if (given.has(name)) {
        throw InputError("{} goes with --practice; in a real match the organiser decides", name);
      }
    }
    return std::nullopt;
  }
  v1::Practice practice;
  practice.set_game(printable(given.text("--game")));
  practice.set_opponent(printable(given.text("--opponent")));
  practice.set_rounds(given.count("--rounds", 0, 1));
  practice.set_player(given.count("--seat", 0, 0, UINT32_MAX));
  practice.set_seed(given.count("--seed", 0));
  if (given.has("--feedback")) {
    practice.set_feedback(to_wire(parse_feedback(given.text("--feedback"))));
  }
  return practice;
}

std::string describe(const v1::Ending& ending) {
  const std::string missed =
      ending.missed_moves() == 0 ? "" : ", " + counted(ending.missed_moves(), "missed move");
  return fmt::format("score {} a round over {}, external regret {}, swap regret {}{}",
                     rounded(ending.score()), counted(ending.rounds(), "round"),
                     rounded(ending.external_regret()), rounded(ending.swap_regret()), missed);
}

void report(const HeldSeat& seat, const v1::Ending& ending) {
  const std::string failure = printable(ending.failure());
  if (seat.practice && !failure.empty()) {
    throw Failure("the practice match was cut short: {}", failure);
  }
  if (seat.practice) {
    print_result("Practice: " + describe(ending) + "\n");
  } else if (failure.empty()) {
    spdlog::info("match {}: {}", seat.match, describe(ending));
  } else {
    spdlog::warn("match {} was cut short: {}", seat.match, failure);
  }
}

}  // namespace

void start_log(bool quiet) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("hannan"));
  spdlog::set_pattern("%T %^%l%$: %v");
  spdlog::set_level(quiet ? spdlog::level::err : spdlog::level::info);
  spdlog::cfg::load_env_levels();
}

std::vector<Option> agent_options() {
  return {
      {"--host", "HOST[:PORT]", "Use this address in place of the join string's"},
      {"--wait", "SECONDS", "How long to try a referee that has not yet answered (default 10)"},
      {"-q,--quiet", "", "Log nothing"},
      {"--practice", "", "Play one match against a house agent, and print the score"},
      {"--game", "NAME", "The practice game, from the catalog"},
      {"--opponent", "NAME", "The house agent to practise against"},
      {"--rounds", "N", "The length of the practice match (default 1,000)"},
      {"--seat", "N", "The player to be in practice, from 0"},
      {"--feedback", "KIND", "The feedback in practice: actions, mixed or payoff"},
      {"--seed", "S", "The seed of the practice match (default 0)"},
  };
}

void play_as_given(const AgentFactory& make_agent, const std::string& join, const Given& given) {
  ClientOptions options;
  options.join = Join::parse(join.empty() ? join_from_environment() : join, given.text("--host"));
  options.practice = practice_asked(given);
  options.first_wait =
      std::chrono::duration<double>(given.number("--wait", options.first_wait.count(), 0, 1e6));
  options.on_ending = report;
  start_log(given.has("--quiet"));
  play_at_referee(make_agent, options);
}

int play(const AgentFactory& make_agent, std::span<char*> arguments) {
  const Command program{
      .name = std::filesystem::path(arguments.front()).filename(),
      .summary = "An agent for a Hannan referee.",
      .options = with({{"JOIN", "", "The join string (default: $HANNAN_JOIN)"}}, agent_options()),
      .run = [&](const Given& given) { play_as_given(make_agent, given.text("JOIN"), given); }};
  return execute(program, arguments);
}

}  // namespace hannan
