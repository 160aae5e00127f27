#include "hannan/tournament/settings.h"

#include <string>

#include "hannan/game/catalog.h"
#include "hannan/host/keyring.h"
#include "hannan/policy/catalog.h"
#include "hannan/support/play.h"
#include "hannan/sweep/plan.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/tournament/roster.h"
#include "targets.h"

namespace hannan::fuzz {
namespace {

constexpr std::size_t kMostActionsPlayed = 64;

/// A reader that opens the files which its input names is kept in the working folder.
bool may_name_other_folder(std::string_view text) {
  return text.find_first_of("/\\") != std::string_view::npos;
}

/// The first byte picks an entry, and each control character after it one of its parameters. So the
/// fuzzer need not guess names, and reaches a new entry at once.
template <class Entry>
std::string spec_from(const std::vector<Entry>& catalog, std::string_view bytes) {
  const Listing& listing = catalog[static_cast<unsigned char>(bytes[0]) % catalog.size()].listing;
  std::string spec = listing.name;
  for (const char byte : bytes.substr(1)) {
    if (const auto index = static_cast<unsigned char>(byte); index < listing.parameters.size()) {
      spec += spec == listing.name ? ':' : ',';
      spec += listing.parameters[index].name + '=';
    } else {
      spec += byte;
    }
  }
  return spec;
}

void try_to_play(const std::string& game_spec, const std::string& agent, Feedback feedback) try {
  const auto game = load_game(game_spec);
  std::size_t actions = 0;
  for (const std::size_t count : game->action_counts()) {
    actions += count;
  }
  if (actions <= kMostActionsPlayed) {
    testing::play(game, {agent}, testing::rules_for(3, 0, feedback));
  }
} catch (const InputError&) {
  return;
}

}  // namespace

void spec(std::string_view bytes) {
  if (bytes.empty() || may_name_other_folder(bytes.substr(1))) {
    return;
  }
  try_to_play(spec_from(game_catalog(), bytes), "random", Feedback::kMixed);
  const std::string agent = spec_from(agent_catalog(), bytes);
  try_to_play("cournot", agent, Feedback::kMixed);
  for (const Feedback feedback : {Feedback::kActions, Feedback::kMixed, Feedback::kPayoff}) {
    try_to_play("chicken", agent, feedback);
  }
}

void sweep(std::string_view bytes) try {
  write_text("input.toml", bytes);
  hannan::sweep::read_plan("input.toml");
} catch (const InputError&) {
  return;
}

void tournament(std::string_view bytes) try {
  if (!may_name_other_folder(bytes)) {
    write_text("class.csv", "name\nred\nblue\n");
    write_text("input.toml", bytes);
    read_settings("input.toml").fingerprint();
  }
} catch (const InputError&) {
  return;
}

void roster(std::string_view bytes) {
  std::vector<EntrantRecord> entrants;
  try {
    entrants = read_roster("input", require_utf8("input", bytes));
  } catch (const InputError&) {
    return;
  }
  for (const EntrantRecord& entrant : entrants) {
    check_entrant_name(entrant.name);
  }
}

}  // namespace hannan::fuzz
