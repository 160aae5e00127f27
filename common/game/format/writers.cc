// Each format is written so that its reader gets the same payoffs back, to the last bit.

#include <cstdint>
#include <iterator>
#include <string>
#include <vector>

#include <utf8.h>

#include "hannan/game/format/csv_game.h"
#include "hannan/game/format/json_game.h"
#include "hannan/game/format/nfg.h"
#include "hannan/math/fraction.h"
#include "hannan/text/csv.h"
#include "hannan/text/error.h"

namespace hannan {
namespace {

/// `text` in quotes, with a backslash before each of the `special` letters.
std::string escaped(std::string_view text, std::string_view special) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) {
      quoted += '\\';
    }
    quoted += letter;
  }
  return quoted + '"';
}

/// Gambit allows only ASCII in labels and no run of spaces, and it has no sure way to write a
/// backslash. Those become references such as `&#235;`, which `read_nfg` turns back.
std::string nfg_string(const std::string& text) {
  std::string plain;
  char32_t previous = 0;
  for (const char32_t letter : utf8::utf8to32(text)) {
    const bool is_safe = letter < 0x80 && letter != '\\' && (letter != ' ' || previous != ' ') &&
                         (letter != '#' || previous != '&');
    plain += is_safe ? std::string(1, static_cast<char>(letter))
                     : fmt::format("&#{};", static_cast<std::uint32_t>(letter));
    previous = letter;
  }
  return escaped(plain, "\"");
}

/// A game's names hold no control characters, so nothing else needs an escape.
std::string json_string(const std::string& text) {
  return escaped(text, "\"\\");
}

std::string join_names(const std::vector<std::string>& names, std::string_view separator,
                       std::string (*spell)(const std::string&)) {
  std::string text;
  for (const std::string& name : names) {
    text += text.empty() ? "" : separator;
    text += spell(name);
  }
  return text;
}

/// Appends `payoffs` as lists nested to `shape`, with a line for each innermost list.
void append_nested(std::string& text, std::span<const double> payoffs,
                   std::span<const std::size_t> shape, std::size_t indent) {
  text += '[';
  if (shape.size() == 1) {
    for (std::size_t i = 0; i < payoffs.size(); ++i) {
      fmt::format_to(std::back_inserter(text), "{}{}", i > 0 ? ", " : "", payoffs[i] + 0.0);
    }
  } else {
    const std::size_t block = payoffs.size() / shape[0];
    for (std::size_t i = 0; i < shape[0]; ++i) {
      if (i > 0) {
        text.append(",\n").append(indent + 1, ' ');
      }
      append_nested(text, payoffs.subspan(i * block, block), shape.subspan(1), indent + 1);
    }
  }
  text += ']';
}

}  // namespace

std::string write_nfg(const TableGame& game) {
  std::string names;
  std::string actions;
  std::vector<const PayoffTable*> tables;
  for (const Player& player : game.players()) {
    names += nfg_string(player.name) + ' ';
    actions += fmt::format("  {{ {} }}\n", join_names(player.actions, " ", nfg_string));
    tables.push_back(game.table(tables.size()).get());
  }
  std::string text = fmt::format("NFG 1 R {} {{ {}}}\n{{\n{}}}\n\"\"\n\n", nfg_string(game.title()),
                                 names, actions);

  std::vector<Action> profile(game.seats());
  do {
    for (const PayoffTable* table : tables) {
      text += exact_text(table->at(profile));
      text += table == tables.back() ? '\n' : ' ';
    }
  } while (next_nfg_profile(game.action_counts(), profile));
  return text;
}

std::string write_csv_game(const TableGame& game) {
  if (game.seats() != 2) {
    throw InputError("a .csv table holds two players, not {}; write .nfg or .json", game.seats());
  }
  const Player& row = game.players()[0];
  const Player& column = game.players()[1];
  std::string text = game.title().empty() ? "" : csv_text_cell(game.title()) + '\n';
  text += csv_text_cell(fmt::format("{} \\ {}", row.name, column.name));
  for (const std::string& action : column.actions) {
    text += ',' + csv_text_cell(action);
  }

  const auto first = game.table(0);
  const auto second = game.table(1);
  std::vector<Action> profile(2);
  do {
    if (profile[1] == 0) {
      text += '\n' + csv_text_cell(row.actions[profile[0]]);
    }
    // With brackets and a space, no spreadsheet takes the pair for a number or a formula.
    fmt::format_to(std::back_inserter(text), R"x(,"({}, {})")x", exact_text(first->at(profile)),
                   exact_text(second->at(profile)));
  } while (next_profile(game.action_counts(), profile));
  text += '\n';
  return text;
}

std::string write_json_game(const TableGame& game) {
  constexpr std::string_view kPayoffsKey = R"(      "payoffs": )";
  std::string text =
      fmt::format("{{\n  \"title\": {},\n  \"players\": [", json_string(game.title()));
  for (std::size_t seat = 0; seat < game.seats(); ++seat) {
    const Player& player = game.players()[seat];
    text += seat == 0 ? "\n    {\n" : ",\n    {\n";
    text += fmt::format("      \"name\": {},\n", json_string(player.name));
    text +=
        fmt::format("      \"actions\": [{}],\n", join_names(player.actions, ", ", json_string));
    text += kPayoffsKey;
    append_nested(text, game.table(seat)->row_major(), game.action_counts(), kPayoffsKey.size());
    text += "\n    }";
  }
  text += "\n  ]\n}\n";
  return text;
}

}  // namespace hannan
