#include "hannan/game/game_file.h"

#include <algorithm>
#include <array>
#include <string>
#include <system_error>

#include "hannan/game/format/csv_game.h"
#include "hannan/game/format/json_game.h"
#include "hannan/game/format/nfg.h"
#include "hannan/game/limits.h"
#include "hannan/game/tabulate.h"
#include "hannan/text/file.h"
#include "hannan/text/place.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

struct GameFormat {
  std::string_view extension;
  std::shared_ptr<const FiniteGame> (*read)(std::string_view source, std::string_view text);
  std::string (*write)(const TableGame& game);
};

template <auto Read>
std::shared_ptr<const FiniteGame> read_finite(std::string_view source, std::string_view text) {
  return Read(source, text);
}

constexpr GameFormat kNfgFormat = {".nfg", read_finite<read_nfg>, write_nfg};
constexpr GameFormat kCsvFormat = {".csv", read_finite<read_csv_game>, write_csv_game};
constexpr GameFormat kJsonFormat = {".json", read_json_game, write_json_game};

std::string extension_of(const std::filesystem::path& path) {
  return lower_case(path.extension().string());
}

const GameFormat* format_named_by(const std::filesystem::path& path) {
  for (const GameFormat* format : {&kNfgFormat, &kCsvFormat, &kJsonFormat}) {
    if (format->extension == extension_of(path)) {
      return format;
    }
  }
  return nullptr;
}

const GameFormat& format_shown_by(std::string_view text) {
  const std::string start = lower_case(trim(text).substr(0, 4));
  if (start == "nfg " || start == "efg ") {
    return kNfgFormat;
  }
  return start.starts_with('{') || start.starts_with('[') ? kJsonFormat : kCsvFormat;
}

bool is_workbook(const std::filesystem::path& path) {
  constexpr std::array kWorkbooks = {".xlsx", ".xls", ".ods", ".numbers"};
  return std::ranges::count(kWorkbooks, extension_of(path)) > 0;
}

}  // namespace

bool names_game_file(std::string_view name) {
  const std::filesystem::path path(name);
  std::error_code unreadable;
  const bool has_folder = name.substr(0, name.find(':')).find('/') != std::string_view::npos;
  return format_named_by(path) != nullptr || has_folder ||
         std::filesystem::is_regular_file(path, unreadable);
}

std::shared_ptr<const FiniteGame> read_game_file(const std::filesystem::path& path) {
  const std::string source = printable(path.string());
  if (is_workbook(path)) {
    throw InputError("{}: this is a workbook; save the sheet with the game as CSV", source);
  }
  return parse_game_file(path, read_text(path, kMaxGameFileBytes));
}

std::shared_ptr<const FiniteGame> parse_game_file(const std::filesystem::path& path,
                                                  std::string_view text) {
  const GameFormat* named = format_named_by(path);
  return (named ? *named : format_shown_by(text)).read(printable(path.string()), text);
}

void write_game_file(const std::filesystem::path& path, const std::shared_ptr<const Game>& game) {
  const std::string place = printable(path.string());
  const GameFormat* format = format_named_by(path);
  if (!format) {
    throw InputError("{}: the name must end in .nfg, .csv or .json, to choose a format", place);
  }
  write_text(path, at_place(place, [&] { return format->write(*tabulate(game)); }));
}

}  // namespace hannan
