#include "hannan/text/command.h"

#include <algorithm>
#include <cstdio>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/version.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

constexpr int kExitFailure = 1;
constexpr int kExitBadInput = 2;

std::string key_of(const Option& option) {
  return std::string(split(option.names, ',').back());
}

void declare(const Option& option, CLI::App& app) {
  if (option.value.empty() && option.names.starts_with('-')) {
    app.add_flag(option.names, option.help)->disable_flag_override();
    return;
  }
  CLI::Option* added = app.add_option(option.names, option.help);
  added->option_text(option.value.empty() ? " " : option.value);
  added->required(option.occurs == Occurs::kOnce || option.occurs == Occurs::kOnceOrMore);
  if (option.occurs == Occurs::kOnceOrMore || option.occurs == Occurs::kAnyNumber) {
    added->take_all()->allow_extra_args(!option.names.starts_with('-'));
  }
}

void declare(const Command& command, CLI::App& app) {
  for (const Option& option : command.options) {
    declare(option, app);
  }
  std::string examples;
  for (const std::string& example : command.examples) {
    examples += "\n  " + example;
  }
  app.footer(examples.empty() ? "" : "Examples:" + examples);
  app.allow_extras();
  app.require_subcommand(0, 1);
  for (const Command& subcommand : command.subcommands) {
    declare(subcommand, *app.add_subcommand(subcommand.name, subcommand.summary));
  }
}

/// Throws an InputError for a word that is no option or command, with the nearest that is.
void refuse_extras(const Command& command, const CLI::App& app) {
  const std::vector<std::string> extras = app.remaining();
  if (extras.empty()) {
    return;
  }
  const std::string word = extras.front().substr(0, extras.front().find('='));
  std::vector<std::string> names;
  if (word.starts_with("--")) {
    std::ranges::transform(command.options, std::back_inserter(names), key_of);
    std::erase_if(names, [](const std::string& name) { return !name.starts_with('-'); });
    names.emplace_back("--help");
    require_name("option", names, word);
  } else if (!command.subcommands.empty()) {
    std::ranges::transform(command.subcommands, std::back_inserter(names), &Command::name);
    require_name("command", names, word);
  }
  throw InputError("did not expect {}; --help shows the usage", quote(word));
}

void dispatch(const Command& command, const CLI::App& app) {
  refuse_extras(command, app);
  for (const Command& subcommand : command.subcommands) {
    if (const CLI::App* chosen = app.get_subcommand(subcommand.name); chosen->parsed()) {
      dispatch(subcommand, *chosen);
      return;
    }
  }
  if (!command.run) {
    throw InputError("a command is needed\n\n{}", app.help());
  }
  Given::Values values;
  for (const Option& option : command.options) {
    values[key_of(option)] = app.get_option(key_of(option))->results();
  }
  command.run(Given(std::move(values)));
}

void parse_and_run(const Command& program, std::span<char*> arguments) {
  CLI::App app(program.summary, program.name);
  app.set_version_flag("--version", fmt::format("hannan {}", version()));
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.group("Commands");
  declare(program, app);
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::Success& request) {
    app.exit(request);
    return;
  } catch (const CLI::ParseError& error) {
    throw InputError("{}; --help shows the usage", printable(error.what()));
  }
  dispatch(program, app);
}

}  // namespace

std::string Given::text(const std::string& name, const std::string& fallback) const {
  return has(name) ? all(name).back() : fallback;
}

std::uint64_t Given::count(const std::string& name, std::uint64_t fallback, std::uint64_t least,
                           std::uint64_t most) const {
  return has(name) ? require_count(name, text(name), least, most) : fallback;
}

double Given::number(const std::string& name, double fallback, double least, double most) const {
  return has(name) ? require_number(name, text(name), least, most) : fallback;
}

std::vector<Option> with(std::vector<Option> options, const std::vector<Option>& more) {
  options.insert(options.end(), more.begin(), more.end());
  return options;
}

int execute(const Command& program, std::span<char*> arguments) {
  try {
    parse_and_run(program, arguments);
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}: {}\n", program.name, error.what());
    return dynamic_cast<const InputError*>(&error) ? kExitBadInput : kExitFailure;
  }
}

void print_result(const std::string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Failure("writing to standard output failed");
  }
}

}  // namespace hannan
