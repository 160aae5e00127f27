#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "hannan/store/records.h"

namespace hannan {

enum class Format : std::uint8_t {
  kRoundRobin,  ///< Every ordered pair or, with more than two players, balanced random groups.
  kRoom,        ///< One match for everyone.
};

/// A tournament's file, with the roster and the game files that it names.
struct Settings {
  std::string name;
  std::string text;
  std::vector<GameRecord> games;
  std::optional<Feedback> feedback;     ///< Otherwise each game has its default.
  std::vector<EntrantRecord> entrants;  ///< The roster, and then the house.
  Format format = Format::kRoundRobin;
  std::uint64_t rounds = 200;
  std::uint64_t repetitions = 1;
  double noise = 0;
  bool hidden_length = false;
  bool is_public = false;
  std::optional<std::string> seed;

  /// Equal for two files that differ only in their layout and their roster.
  std::string fingerprint() const;

  /// Whether each of those playing is given every player's payoffs anyway: because the game is
  /// public, or because each plays every seat and is told its utility there.
  bool shows_all_payoffs(const std::vector<EntrantRecord>& playing) const;
};

/// Throws an InputError with the file and the line. Any `guests` take the place of its roster.
Settings read_settings(const std::filesystem::path& path, std::vector<EntrantRecord> guests = {});

}  // namespace hannan
