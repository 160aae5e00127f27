#pragma once

#include <filesystem>

#include <fmt/format.h>

#include "hannan/analysis/outcome.h"
#include "hannan/match/rules.h"
#include "hannan/text/file.h"

namespace hannan::cli {

/// A CSV file with a row for each round and player. Numbers read back exactly, and a strategy is
/// one cell of numbers with spaces between. It is written as play goes on, in whole rounds.
class History {
 public:
  History(const std::filesystem::path& path, Feedback feedback);

  void add(const Outcome<double>& outcome);

  /// Call once at the end, also of a match that failed.
  void close();

 private:
  void flush();

  OutputFile file_;
  fmt::memory_buffer rows_;
};

}  // namespace hannan::cli
