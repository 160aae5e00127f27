#include <algorithm>
#include <filesystem>
#include <memory>
#include <span>

#include <wordexp.h>

#include "hannan/cli/agent_argument.h"
#include "hannan/cli/commands.h"
#include "hannan/cli/experiment.h"
#include "hannan/cli/json.h"
#include "hannan/cli/stack.h"
#include "hannan/cli/standing_referee.h"
#include "hannan/cli/submissions.h"
#include "hannan/policy/catalog.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/named_files.h"
#include "hannan/text/table.h"
#include "hannan/text/toml.h"
#include "hannan/tournament/roster.h"

namespace hannan::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kRosterFile = "entrants.csv";

/// Gives the container a copy of a file, and returns its path there.
fs::path carry_file(const fs::path& file, Container& container) {
  const auto [copy, is_new] = container.files.try_emplace(file.filename(), file);
  if (!is_new && !fs::equivalent(copy->second, file)) {
    throw InputError("{} and {} would have one name in a container; rename one",
                     quote(copy->second.string()), quote(file.string()));
  }
  return file.has_parent_path() ? "." / file.filename() : file;
}

/// `spec` as the container must say it, once it has the files that are named there.
std::string carry(const std::string& spec, Container& container) {
  return with_files_moved(spec, [&](const fs::path& file) { return carry_file(file, container); });
}

void pass_on(const std::vector<Option>& options, const Given& given, Container& referee) {
  for (const Option& option : options) {
    for (const std::string& value : given.all(option.names)) {
      referee.command.push_back(option.names + "=" + carry(value, referee));
    }
  }
}

std::vector<std::string> shell_words(const std::string& command) {
  wordexp_t words{};
  const std::unique_ptr<wordexp_t, void (*)(wordexp_t*)> owner(&words, wordfree);
  if (wordexp(command.c_str(), &words, WRDE_NOCMD | WRDE_UNDEF) != 0 || words.we_wordc == 0) {
    throw InputError("a container runs one program, and {} is not one with its arguments",
                     quote(command));
  }
  const std::span list(words.we_wordv, words.we_wordc);
  return {list.begin(), list.end()};
}

Container own_program(const std::string& command, const Given& given) {
  std::vector<std::string> words = shell_words(command);
  if (fs::path(words.front()).filename().string().starts_with("python")) {
    words.front() = "python3";
  } else if (!given.has("--image")) {
    throw InputError("{} is not Python, so it needs an --image that can run it", quote(command));
  }
  Container container{.name = fs::path(words.back()).stem(),
                      .image = given.text("--image", std::string(kPythonImage))};
  for (const std::string& word : words) {
    if (std::error_code no_file; fs::is_regular_file(word, no_file)) {
      container.command.push_back(carry_file(word, container));
    } else if (word.ends_with(".py") && !given.has("--image")) {
      throw InputError("{}: there is no such file", printable(word));
    } else {
      container.command.push_back(word);
    }
  }
  return container;
}

Container container_for(const std::string& agent, const Given& given) {
  if (is_remote(agent)) {
    throw InputError("a remote agent cannot reach these containers; give its program as cmd:");
  }
  if (const auto command = command_in(agent)) {
    return own_program(*command, given);
  }
  Container container{.name = std::string(spec_name(agent))};
  container.command = {"hannan", "agent", carry(agent, container)};
  return container;
}

void finish_stack(Stack& stack, const Given& given, const std::string& result) {
  const fs::path folder = given.text("--out");
  // An engine may take a second or two to start each container.
  stack.join_seconds = given.count("--join-timeout", 60 + 2 * stack.agents.size(), 1, 1'000'000);
  stack.result_file = result + (given.has("--json") ? ".json" : ".txt");
  stack.referee.command.push_back(fmt::format("--report={}/report.html", kResultsMount));
  if (given.has("--json")) {
    stack.referee.command.emplace_back("--json");
  }
  if (given.has("--source")) {
    if (!fs::exists(fs::path(given.text("--source")) / "docker/Dockerfile")) {
      throw InputError("--source: {} has no docker/Dockerfile", quote(given.text("--source")));
    }
    stack.source = fs::relative(given.text("--source"), fs::absolute(folder));
  }
  write_stack(stack, folder);
  print_result(fmt::format("Wrote {}. Start it with `docker compose up` or `podman-compose up`.\n",
                           printable((folder / "compose.yaml").string())));
}

void compose_run(const Given& given) {
  const Experiment experiment = read_experiment(given);
  // An agent that refuses its seat should say so now, and not in its container.
  seat_built_ins(experiment, *make_round(experiment.game, experiment.rules));

  Stack stack;
  Container& referee = stack.referee;
  referee.command = {"run", carry(given.text("GAME"), referee)};
  for (const std::string& agent : experiment.agents) {
    stack.agents.push_back(container_for(agent, given));
    referee.command.push_back("--agent=" + (command_in(agent) ? agent : carry(agent, referee)));
  }
  pass_on(experiment_settings(), given, referee);
  referee.command.push_back(fmt::format("--history={}/history.csv", kResultsMount));
  finish_stack(stack, given, "result");
}

/// Tells of each submission that cannot play, and returns the others.
std::vector<Submission> playable_submissions(const Given& given) {
  std::vector<Submission> submissions =
      read_submissions(given.text("SUBMISSIONS"), given.text("--program"));
  std::erase_if(submissions, [](const Submission& submission) {
    if (!submission.problem.empty()) {
      fmt::print(stderr, "Left out {}: {}\n", quote(submission.name), submission.problem);
    }
    return !submission.problem.empty();
  });
  if (submissions.empty()) {
    throw InputError("{}: found no submission in Python", printable(given.text("SUBMISSIONS")));
  }
  return submissions;
}

/// The tournament's file as the referee needs it, with its games and its roster beside it.
std::string carry_settings(const fs::path& path, const Settings& settings, Container& referee) {
  Json games = Json::array();
  for (const GameRecord& game : settings.games) {
    games.push_back(game.name);
    if (game.text && referee.texts.try_emplace(game.name, *game.text).first->second != *game.text) {
      throw InputError("two files would be called {} in the container; rename one",
                       quote(game.name));
    }
  }
  Json house = Json::array();
  for (const EntrantRecord& entrant : settings.entrants) {
    if (!entrant.is_guest()) {
      house.push_back(carry(entrant.agent, referee));
    }
  }

  std::string text = fmt::format("games = {}\nhouse = {}\nroster = \"{}\"\n", games.dump(),
                                 house.dump(), kRosterFile);
  for (const TomlValue& setting : parse_toml(path.string(), settings.text).items) {
    const std::string key = lower_case(setting.key);
    if (key == "roster") {
      fmt::print(stderr, "The submissions take the place of {}\n", quote(setting.text()));
    } else if (key != "game" && key != "games" && key != "house") {
      text += fmt::format("{} = {}\n", key, Json(setting.text()).dump());
    }
  }
  return text;
}

void compose_tournament(const Given& given) {
  const fs::path path = given.text("FILE");
  const std::vector<Submission> submissions = playable_submissions(given);
  const std::string roster = roster_text(submissions);
  const Settings settings =
      read_settings(path, read_roster(kRosterFile, require_utf8(kRosterFile, roster)));
  Engine engine(read_time_control(given));
  check_playable(settings, House(engine, agent_factory));

  Stack stack;
  stack.allowance = {.megabytes = given.count("--memory", 512, 64, 1'000'000),
                     .cores = given.number("--cpus", 1, 0.01, 1'000)};
  Container& referee = stack.referee;
  const std::string file = settings.name + ".toml";
  referee.texts[kRosterFile] = roster;
  referee.texts[file] = carry_settings(path, settings, referee);
  referee.command = {"tournament", "./" + file, "--again"};
  pass_on(time_options(), given, referee);

  std::vector<TextRow> rows = {{"Agent", "Entrant", "Program"}};
  for (const Submission& submission : submissions) {
    rows.push_back({std::to_string(stack.agents.size()), submission.name, submission.program});
    stack.agents.push_back({.name = submission.name,
                            .image = given.text("--image", std::string(kPythonImage)),
                            .command = {"python3", "." / submission.program.filename()},
                            .files = submission.files,
                            .working_folder = submission.program.parent_path()});
  }
  finish_stack(stack, given, "standings");
  print_result("\n" + format_table(rows, rows.front().size()));
}

}  // namespace

Command compose_command() {
  const std::vector<Option> shared = {
      {"--out", "DIR", "A new folder, for the Compose file and all that it mounts", Occurs::kOnce},
      {"--json", "", "Keep the result as JSON"},
      {"--image", "NAME", "The image for programs, built on localhost/hannan-python (the default)"},
      {"--join-timeout", "SECONDS", "How long agents have to join (60, and 2 more for each)"},
      {"--source", "DIR", "Build missing images from this copy of Hannan's source"},
  };
  const std::vector<Option> homework = {
      {"FILE", "", "The tournament's TOML file, which needs no roster", Occurs::kOnce},
      {"SUBMISSIONS", "", "A folder with a file or a folder for each student", Occurs::kOnce},
      {"--program", "NAME.py", "The file to run, where a student has several"},
      {"--memory", "MB", "Each entrant's memory (default 512)"},
      {"--cpus", "N", "Each entrant's share of processors (default 1)"},
  };
  const std::string run_example =
      "hannan compose run chicken -a hedge -a swap --seed 7 --out replay";
  const std::string tournament_example =
      "hannan compose tournament lesson.toml homework --out week3";
  return {.name = "compose",
          .summary = "Write a Compose file, with a container for the referee and for each agent",
          .examples = {run_example, tournament_example},
          .subcommands = {
              {.name = "run",
               .summary = "The match that `hannan run` would play",
               .examples = {run_example},
               .options = with(with(line_up_options(), experiment_settings()), shared),
               .run = compose_run},
              {.name = "tournament",
               .summary = "A tournament of submitted programs, each alone in a limited container",
               .examples = {tournament_example},
               .options = with(with(homework, shared), time_options()),
               .run = compose_tournament},
          }};
}

}  // namespace hannan::cli
