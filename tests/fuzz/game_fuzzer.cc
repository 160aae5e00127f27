// A libFuzzer target for the reader that HANNAN_READER names. Any text must be refused with an
// InputError, or give a game that every format can write and read back.

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "hannan/game/format/csv_game.h"
#include "hannan/game/format/json_game.h"
#include "hannan/game/format/nfg.h"
#include "hannan/game/tabulate.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"

namespace hannan {
namespace {

constexpr std::size_t kMostProfilesCopied = 256;

void require_same_payoffs(const FiniteGame& game, const FiniteGame& copy) {
  for (std::size_t seat = 0; seat < game.seats(); ++seat) {
    if (game.table(seat)->row_major() != copy.table(seat)->row_major()) {
      std::abort();
    }
  }
}

std::shared_ptr<const TableGame> read_small_game(std::string_view bytes) {
  try {
    const auto game = HANNAN_READER("input", require_utf8("input", bytes));
    return fits_table(*game, kMostProfilesCopied) ? tabulate(game) : nullptr;
  } catch (const InputError&) {
    return nullptr;
  }
}

void try_reader(std::string_view bytes) {
  const auto game = read_small_game(bytes);
  if (!game) {
    return;
  }
  require_same_payoffs(*game, *read_nfg("copy", write_nfg(*game)));
  require_same_payoffs(*game, *read_json_game("copy", write_json_game(*game)));
  if (game->seats() == 2) {
    require_same_payoffs(*game, *read_csv_game("copy", write_csv_game(*game)));
  }
}

}  // namespace
}  // namespace hannan

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  hannan::try_reader({reinterpret_cast<const char*>(data), size});
  return 0;
}
