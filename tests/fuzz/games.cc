#include <cstdlib>
#include <string_view>

#include "hannan/game/format/csv_game.h"
#include "hannan/game/format/json_game.h"
#include "hannan/game/format/nfg.h"
#include "hannan/game/tabulate.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "targets.h"

namespace hannan::fuzz {
namespace {

constexpr std::size_t kMostProfilesCopied = 256;

void require_same_payoffs(const FiniteGame& game, const FiniteGame& copy) {
  for (std::size_t seat = 0; seat < game.seats(); ++seat) {
    if (game.table(seat)->row_major() != copy.table(seat)->row_major()) {
      std::abort();
    }
  }
}

std::shared_ptr<const TableGame> read_small_game(auto read, std::string_view bytes) {
  try {
    const auto game = read("input", require_utf8("input", bytes));
    return fits_table(*game, kMostProfilesCopied) ? tabulate(game) : nullptr;
  } catch (const InputError&) {
    return nullptr;
  }
}

void try_reader(auto read, std::string_view bytes) {
  const auto game = read_small_game(read, bytes);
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

void nfg(std::string_view bytes) {
  try_reader(read_nfg, bytes);
}

void csv_game(std::string_view bytes) {
  try_reader(read_csv_game, bytes);
}

void json_game(std::string_view bytes) {
  try_reader(read_json_game, bytes);
}

}  // namespace hannan::fuzz
