#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

// A command line, declared as data. Values stay text until a command asks for them, so that every
// number is read, and every mistake reported, as it is in files and specs.

namespace hannan {

enum class Occurs : std::uint8_t { kOptional, kOnce, kOnceOrMore, kAnyNumber };

struct Option {
  std::string names;  ///< `GAME` for a positional argument, `--rounds`, or `-a,--agent`.
  std::string value;  ///< What help calls the value, such as `N`. Empty for a flag or a positional.
  std::string help;
  Occurs occurs = Occurs::kOptional;
};

/// What the user typed, by each option's last name.
class Given {
 public:
  using Values = std::map<std::string, std::vector<std::string>>;

  explicit Given(Values values) : values_(std::move(values)) {}

  bool has(const std::string& name) const { return !all(name).empty(); }
  const std::vector<std::string>& all(const std::string& name) const { return values_.at(name); }
  std::string text(const std::string& name, const std::string& fallback = "") const;

  // Each throws an InputError that names the option.
  std::uint64_t count(const std::string& name, std::uint64_t fallback, std::uint64_t least = 0,
                      std::uint64_t most = UINT64_MAX) const;
  double number(const std::string& name, double fallback, double least, double most) const;

 private:
  Values values_;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples = {};
  std::vector<Option> options = {};
  std::function<void(const Given&)> run = nullptr;
  std::vector<Command> subcommands = {};
};

/// `options`, followed by `more`.
std::vector<Option> with(std::vector<Option> options, const std::vector<Option>& more);

/// Does what `arguments`, as `main` has them, ask of `program`, and returns the exit code: 0, or 2
/// after an InputError, or 1 after any other. Errors go to standard error.
int execute(const Command& program, std::span<char*> arguments);

/// Writes a command's result to standard output. Throws a Failure if that is full or closed.
void print_result(const std::string& text);

}  // namespace hannan
