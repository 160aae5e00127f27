#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hannan::sweep {

/// Stands for each run's seed, in a cell whose game or agents differ from run to run.
inline constexpr std::string_view kSeedPlaceholder = "{seed}";

/// A game, a line-up or a setting, as the words that `hannan run` would be given.
struct Entry {
  std::vector<std::string> words;
  std::size_t line = 0;  ///< In the spec.

  bool mentions(std::string_view placeholder) const;
  void fill(std::string_view placeholder, std::string_view value);

  /// `hedge vs swap`.
  std::string joined() const;
};

/// One game, line-up and point of the grid, to be played under every seed.
struct Cell {
  Entry game;
  Entry agents;
  std::vector<Entry> settings;    ///< One for each of `rule_options()`; no words for its default.
  std::vector<std::string> grid;  ///< One for each of `Plan::grid_columns`; empty if not used.

  bool mentions(std::string_view placeholder) const;
  void fill(std::string_view placeholder, std::string_view value);

  Cell with_seed(std::uint64_t seed) const;

  /// The shell command that replays a row, with `{seed}` and `{round}` for the row's own.
  std::string replay_command() const;
};

/// `text` with `value` in place of every `placeholder`.
std::string filled(std::string text, std::string_view placeholder, std::string_view value);

/// `word`, in quotes if a shell would change it.
std::string shell_word(const std::string& word);

/// What a spec calls an option: `payoff_noise` for `--payoff-noise`.
std::string setting_name(std::string_view option);

}  // namespace hannan::sweep
