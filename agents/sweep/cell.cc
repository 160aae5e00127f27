#include "hannan/sweep/cell.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/ranges.h>

#include "hannan/match/rule_options.h"

namespace hannan::sweep {

bool Entry::mentions(std::string_view placeholder) const {
  return std::ranges::any_of(
      words, [&](const std::string& word) { return word.find(placeholder) != std::string::npos; });
}

void Entry::fill(std::string_view placeholder, std::string_view value) {
  for (std::string& word : words) {
    word = filled(std::move(word), placeholder, value);
  }
}

std::string Entry::joined() const {
  return fmt::format("{}", fmt::join(words, " vs "));
}

bool Cell::mentions(std::string_view placeholder) const {
  const auto has_it = [&](const Entry& entry) { return entry.mentions(placeholder); };
  return has_it(game) || has_it(agents) || std::ranges::any_of(settings, has_it);
}

void Cell::fill(std::string_view placeholder, std::string_view value) {
  game.fill(placeholder, value);
  agents.fill(placeholder, value);
  for (Entry& setting : settings) {
    setting.fill(placeholder, value);
  }
}

Cell Cell::with_seed(std::uint64_t seed) const {
  Cell cell = *this;
  cell.fill(kSeedPlaceholder, std::to_string(seed));
  return cell;
}

std::string Cell::replay_command() const {
  std::string command = "hannan run " + shell_word(game.joined());
  for (const std::string& agent : agents.words) {
    command += " -a " + shell_word(agent);
  }
  const std::vector<Option> options = rule_options();
  for (std::size_t index = 0; index < options.size(); ++index) {
    for (const std::string& word : settings[index].words) {
      if (options[index].names != "--rounds") {
        command += fmt::format(" {} {}", options[index].names, shell_word(word));
      }
    }
  }
  return command + " --rounds {round} --seed {seed} --in-process";
}

std::string filled(std::string text, std::string_view placeholder, std::string_view value) {
  for (std::size_t at = text.find(placeholder); at != std::string::npos;
       at = text.find(placeholder, at + value.size())) {
    text.replace(at, placeholder.size(), value);
  }
  return text;
}

std::string shell_word(const std::string& word) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("+,-./:=_").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) {
    return word;
  }
  return "'" + filled(word, "'", R"('\'')") + "'";
}

std::string setting_name(std::string_view option) {
  return filled(std::string(option.substr(2)), "-", "_");
}

}  // namespace hannan::sweep
