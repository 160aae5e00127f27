#include "hannan/sweep/manifest.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "hannan/game/catalog.h"
#include "hannan/math/sha256.h"
#include "hannan/text/csv.h"
#include "hannan/text/named_files.h"
#include "hannan/text/place.h"
#include "hannan/text/version.h"

namespace hannan::sweep {
namespace {

std::string hash_plan(const Plan& plan) {
  Sha256 hasher;
  hasher.add(fmt::format("{} {} {} {} {}", plan.seeds.first, plan.seeds.count, plan.seeds.listed,
                         plan.checkpoints_per_decade, fmt::join(plan.grid_columns, ",")));
  const auto add_words = [&](const std::vector<std::string>& words) {
    hasher.add(fmt::format("\n{}", fmt::join(words, "\t")));
  };
  for (const Cell& cell : plan.cells) {
    add_words(cell.game.words);
    add_words(cell.agents.words);
    add_words(cell.grid);
    for (const Entry& setting : cell.settings) {
      add_words(setting.words);
    }
  }
  return hasher.finish();
}

}  // namespace

std::string manifest_head(const Plan& plan) {
  return fmt::format("kind,name,sha256\nversion,{},\nspec,,{}\n", version(), hash_plan(plan));
}

Inputs::Inputs(const Plan& plan) : manifest_(manifest_head(plan)) {
  std::string game_rows;
  for (std::size_t index = 0; index < plan.cells.size(); ++index) {
    const Cell& cell = plan.cells[index];
    const auto add = [&](const Entry& entry) {
      at_place(plan.place(entry.line), [&] { add_files(index, entry, plan.seeds[0]); });
    };
    add(cell.game);
    add(cell.agents);
    std::ranges::for_each(cell.settings, add);
    if (index == 0 || cell.game.words != plan.cells[index - 1].game.words) {
      const std::string game = cell.game.joined();
      game_rows += fmt::format("game,{},{}\n", csv_text_cell(game), game_hash(game));
    }
  }
  for (const auto& [name, file] : files_) {
    manifest_ += fmt::format("file,{},{}\n", csv_text_cell(name), file.sha256);
  }
  manifest_ += game_rows;
}

void Inputs::add_play(std::string_view hash) {
  manifest_ += fmt::format("play,,{}\n", hash);
}

void Inputs::add_files(std::size_t cell, const Entry& entry, std::uint64_t first_seed) {
  for (const std::string& word : entry.words) {
    const std::string spec = filled(word, kSeedPlaceholder, std::to_string(first_seed));
    for (const std::string_view part : files_named_in(spec)) {
      const std::string name(part);
      if (word.find(name) == std::string::npos) {
        throw InputError("a file's name cannot depend on {{seed}}; number the files in the grid");
      }
      if (!files_.contains(name)) {
        const auto written = std::filesystem::last_write_time(name);
        files_[name] = {.sha256 = sha256_of_file(name), .written = written};
      }
      files_by_cell_.emplace(cell, name);
    }
  }
}

/// A file's is that of its bytes. A catalog game is fixed by the version, its spec and its files.
std::string Inputs::game_hash(const std::string& game) const {
  if (!in_catalog(game) && files_.contains(game)) {
    return files_.at(game).sha256;
  }
  std::string all = fmt::format("{} {}", version(), game);
  for (const std::string_view name : files_named_in(game)) {
    all += " " + files_.at(std::string(name)).sha256;
  }
  return sha256(all);
}

void Inputs::require_unchanged(std::size_t cell) const {
  const auto [first, last] = files_by_cell_.equal_range(cell);
  for (auto use = first; use != last; ++use) {
    const std::string& name = use->second;
    std::error_code missing;
    if (std::filesystem::last_write_time(name, missing) != files_.at(name).written) {
      throw Failure("{} changed during the sweep; restore it and start again to resume",
                    quote(name));
    }
  }
}

}  // namespace hannan::sweep
