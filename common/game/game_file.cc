#include "hannan/game/game_file.h"

#include <string>
#include <system_error>

#include "hannan/game/format/nfg.h"
#include "hannan/game/limits.h"
#include "hannan/text/file.h"
#include "hannan/text/words.h"

namespace hannan {

bool names_game_file(std::string_view name) {
  const std::filesystem::path path(name);
  const std::string extension = lower_case(path.extension().string());
  std::error_code unreadable;
  const bool has_folder = name.substr(0, name.find(':')).find('/') != std::string_view::npos;
  return extension == ".nfg" || has_folder || std::filesystem::is_regular_file(path, unreadable);
}

std::shared_ptr<const FiniteGame> read_game_file(const std::filesystem::path& path) {
  return read_nfg(printable(path.string()), read_text(path, kMaxGameFileBytes));
}

}  // namespace hannan
