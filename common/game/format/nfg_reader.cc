#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "hannan/game/format/nfg.h"
#include "hannan/game/format/nfg_scanner.h"
#include "hannan/game/limits.h"
#include "hannan/text/number.h"
#include "hannan/text/place.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

using Payoffs = std::vector<std::vector<double>>;

class NfgReader {
 public:
  NfgReader(std::string_view source, std::string_view text) : source_(source), in_(source, text) {}

  std::shared_ptr<const TableGame> read() {
    read_signature();
    const std::string title = in_.quoted("the title");
    Players players = read_players();
    if (in_.next_is('"')) {
      in_.quoted("the comment");
    }
    Payoffs payoffs = in_.next_is('{') ? read_outcome_form() : read_payoff_form();
    return at_place(source_, [&] {
      return std::make_shared<const TableGame>(title, std::move(players), std::move(payoffs));
    });
  }

 private:
  void read_signature() {
    const std::string_view format = in_.word();
    if (lower_case(format) == "efg") {
      throw InputError("{}: this is a game tree; export its strategic form from Gambit as .nfg",
                       in_.place());
    }
    if (lower_case(format) != "nfg") {
      in_.refuse("the file to begin with NFG 1 R", format);
    }
    if (const std::string_view version = in_.word(); version != "1") {
      in_.refuse("version 1", version);
    }
    if (const std::string kind = lower_case(in_.word()); kind != "r" && kind != "d") {
      in_.refuse("R or D after the version", kind);
    }
  }

  std::vector<std::string> read_names(std::string_view noun, std::size_t most) {
    in_.expect('{', fmt::format("before the {}s' names", noun));
    const std::string purpose = fmt::format("the {}'s name", noun);
    std::vector<std::string> names;
    while (!in_.accept('}')) {
      names.push_back(in_.quoted(purpose));
      if (names.size() > most) {
        throw InputError("{}: the list is over the size limit of {}", in_.place(),
                         counted(most, noun));
      }
    }
    return names;
  }

  Players read_players() {
    Players players;
    for (std::string& name : read_names("player", kMaxTablePlayers)) {
      players.push_back({.name = std::move(name), .actions = {}});
    }

    in_.expect('{', "before the players' actions");
    for (Player& player : players) {
      if (in_.next_is('{')) {
        player.actions = read_names("action", kMaxActions);
        shape_.push_back(player.actions.size());
      } else {
        shape_.push_back(read_whole_number("a count or a list of actions for each player"));
      }
    }
    in_.expect('}', fmt::format("after the actions of {}", counted(players.size(), "player")));

    profiles_ = at_place(in_.place(), [&] { return check_table_shape(shape_); });
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      players[seat].actions.resize(shape_[seat]);
    }
    return players;
  }

  std::size_t read_whole_number(std::string_view expected) {
    const std::string_view word = in_.word();
    const auto number = parse_count(word);
    if (!number) {
      in_.refuse(expected, word);
    }
    return *number;
  }

  double read_payoff() {
    const std::string_view word = in_.word();
    const auto payoff = parse_number(word);
    if (!payoff || std::abs(*payoff) > kMaxPayoff) {
      in_.refuse(fmt::format("a payoff such as 3, -0.5 or 1/3, within {:g} of zero", kMaxPayoff),
                 word);
    }
    return *payoff;
  }

  /// An empty table, once the rest of the file is known to have `each` words for every profile.
  Payoffs make_room(std::string_view noun, std::size_t each) const {
    NfgScanner ahead = in_;
    std::size_t found = 0;
    for (; !ahead.at_end(); ++found) {
      const std::string_view word = ahead.word();
      if (word == ",") {
        ahead.refuse("spaces between numbers, and a point for decimals", word);
      }
    }
    if (found != profiles_ * each) {
      throw InputError("{}: expected {} for a {} game, found {}", ahead.place(),
                       counted(profiles_ * each, noun), describe_shape(shape_), with_commas(found));
    }
    Payoffs payoffs(shape_.size());
    for (std::vector<double>& own : payoffs) {
      own.resize(profiles_);
    }
    return payoffs;
  }

  Payoffs read_payoff_form() {
    Payoffs payoffs = make_room("payoff", shape_.size());
    std::vector<Action> profile(shape_.size());
    do {
      const auto index = profile_index<Action>(shape_, profile);
      for (std::vector<double>& own : payoffs) {
        own[index] = read_payoff();
      }
    } while (next_nfg_profile(shape_, profile));
    return payoffs;
  }

  /// Every player's payoff at each outcome, after those of outcome 0, which are zeros.
  std::vector<double> read_outcomes() {
    std::vector<double> outcomes(shape_.size());
    in_.expect('{', "before the outcomes");
    while (!in_.accept('}')) {
      in_.expect('{', "before an outcome");
      in_.quoted("the outcome's name");
      for (std::size_t seat = 0; seat < shape_.size(); ++seat) {
        outcomes.push_back(read_payoff());
        in_.accept(',');
      }
      in_.expect('}', "after a payoff for each player");
      if (outcomes.size() > kMaxTablePayoffs + shape_.size()) {
        throw InputError("{}: the outcomes are over the size limit of {} payoffs", in_.place(),
                         with_commas(kMaxTablePayoffs));
      }
    }
    return outcomes;
  }

  Payoffs read_outcome_form() {
    const std::vector<double> outcomes = read_outcomes();
    const std::size_t last = outcomes.size() / shape_.size() - 1;
    const std::string expected = fmt::format("an outcome number from 0 to {}", last);

    Payoffs payoffs = make_room("outcome number", 1);
    std::vector<Action> profile(shape_.size());
    do {
      const std::size_t outcome = read_whole_number(expected);
      if (outcome > last) {
        in_.refuse(expected, std::to_string(outcome));
      }
      const auto index = profile_index<Action>(shape_, profile);
      for (std::size_t seat = 0; seat < payoffs.size(); ++seat) {
        payoffs[seat][index] = outcomes[outcome * payoffs.size() + seat];
      }
    } while (next_nfg_profile(shape_, profile));
    return payoffs;
  }

  std::string_view source_;
  NfgScanner in_;
  std::vector<std::size_t> shape_;
  std::size_t profiles_ = 0;
};

}  // namespace

std::shared_ptr<const TableGame> read_nfg(std::string_view source, std::string_view text) {
  return NfgReader(source, text).read();
}

}  // namespace hannan
