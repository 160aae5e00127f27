#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "hannan/game/format/csv_game.h"
#include "hannan/game/format/csv_sheet.h"
#include "hannan/game/format/price_cell.h"
#include "hannan/game/limits.h"
#include "hannan/text/csv_margins.h"
#include "hannan/text/number.h"
#include "hannan/text/place.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

/// Whether `cell` is spelled like 1,200 or 12 500. Pairs such as 300,100 are too common to doubt.
bool looks_like_thousands(std::string_view cell) {
  constexpr std::string_view kDigits = "0123456789";
  cell.remove_prefix(cell.starts_with('-') ? 1 : 0);
  const std::size_t cut = cell.find_first_not_of(kDigits);
  if ((cut != 1 && cut != 2) || cell.front() == '0' || cell.size() < cut + 4) {
    return false;
  }
  const std::string_view mark = cell.substr(cut, cell.size() - cut - 3);
  return (mark == "," || mark == " " || mark == "\u00A0") &&
         cell.find_first_not_of(kDigits, cut + mark.size()) == std::string_view::npos;
}

/// Whether each of several names is followed by itself or by a blank, as over merged cells.
bool come_in_twos(const std::vector<std::string>& names) {
  bool doubled = names.size() >= 4 && names.size() % 2 == 0;
  for (std::size_t i = 0; doubled && i < names.size(); i += 2) {
    doubled = !names[i].empty() && (names[i + 1].empty() || names[i + 1] == names[i]);
  }
  return doubled;
}

class CsvGameReader {
 public:
  CsvGameReader(std::string_view source, std::string_view text)
      : source_(source), sheet_(source, text) {}

  std::shared_ptr<const TableGame> read() {
    at_place(source_,
             [&] { return check_table_shape(std::array{sheet_.rows(), sheet_.columns()}); });
    Players players = read_players();
    read_cells();
    const bool paired = holds_pairs();

    std::vector<std::vector<double>> payoffs(2);
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      const PayoffCell& cell = cells_[index];
      if (paired && cell.kind == Kind::kNumber) {
        refuse(index, "is one number, where other cells hold pairs; write a pair such as (3, 1)");
      }
      payoffs[0].push_back(paired ? cell.first : cell.number);
      payoffs[1].push_back(paired ? cell.second : 0 - cell.number);
      if (std::max(std::abs(payoffs[0].back()), std::abs(payoffs[1].back())) > kMaxPayoff) {
        refuse(index, fmt::format("is not within {:g} of zero", kMaxPayoff));
      }
    }
    if (paired) {
      check_pairs_are_meant();
    } else {
      check_zero_sum_is_meant(players);
      check_numbers_are_one_table();
      check_points_are_decimal();
    }
    check_has_no_totals(paired);
    return at_place(source_, [&] {
      return std::make_shared<const TableGame>(sheet_.title(), std::move(players),
                                               std::move(payoffs));
    });
  }

 private:
  using Kind = PayoffCell::Kind;

  Players read_players() const {
    const auto name_or = [](const std::string& name, const std::string& fallback) {
      return name.empty() ? fallback : name;
    };
    Players players = {{name_or(sheet_.row_player(), "Row"), {}},
                       {name_or(sheet_.column_player(), "Column"), {}}};
    for (std::size_t row = 0; row < sheet_.rows(); ++row) {
      players[0].actions.push_back(sheet_.row_name(row));
    }
    for (std::size_t column = 0; column < sheet_.columns(); ++column) {
      players[1].actions.push_back(sheet_.column_name(column));
      if (sheet_.has_header() && players[1].actions.back().empty()) {
        throw InputError(
            "{}:{}: there are {} of payoffs, and not a name above each; keep each pair in one "
            "cell, as in (3, 1)",
            source_, sheet_.line(0), counted(sheet_.columns(), "column"));
      }
    }
    return players;
  }

  void read_cells() {
    for (std::size_t index = 0; index < sheet_.rows() * sheet_.columns(); ++index) {
      cells_.push_back(parse_payoff_cell(text(index)));
      if (cells_.back().is_text() || cells_.back().kind == Kind::kDigits) {
        refuse(index, text(index).empty()
                          ? "is empty; every cell needs its payoffs"
                          : "is not a number or a pair of numbers; write 1500, 1.5 or (3, 1)");
      }
    }
  }

  /// Settles for the whole table what a cell alone leaves open.
  bool holds_pairs() const {
    const auto count = [&](Kind kind) {
      return std::ranges::count(cells_, kind, &PayoffCell::kind);
    };
    if (count(Kind::kPair) > 0 || (count(Kind::kEither) > 0 && sheet_.separator() == ',')) {
      return true;
    }
    // One plain number among cells such as 1,5 may be a slip. Several show a decimal comma.
    const bool decimal_commas = sheet_.separator() == ';' && count(Kind::kNumber) > 1;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      if (cells_[index].kind == Kind::kEither && !decimal_commas) {
        refuse_ambiguity(index);
      }
    }
    const auto is_fraction = [&](std::size_t index) {
      return text(index).find('/') != std::string_view::npos;
    };
    if (cells_.size() > 1 && every_cell(is_fraction)) {
      refuse(0,
             "may be a pair or a fraction; write pairs as (3, 1), or some number without a slash");
    }
    return false;
  }

  void check_pairs_are_meant() const {
    if (every_cell([&](std::size_t index) { return looks_like_thousands(text(index)); })) {
      refuse(0, "may be a pair or thousands; write pairs as (1, 200), and numbers as 1200");
    }
    const auto is_spaced_row = [&](std::size_t index) {
      return text(index).find_first_of("([,;|") == std::string_view::npos;
    };
    if (sheet_.columns() == 1 && every_cell(is_spaced_row)) {
      refuse(0, "may be a pair or two cells; write pairs as (3, 1), and put commas between cells");
    }
  }

  /// Other ways to lay out two players' payoffs also leave one number in each cell.
  void check_zero_sum_is_meant(const Players& players) const {
    if (come_in_twos(players[0].actions) || come_in_twos(players[1].actions)) {
      refuse(0,
             "may be half of a pair, as each name stands for two cells; keep each pair in one "
             "cell, as in (3, 1)");
    }
    if (has_gap_only_halfway()) {
      refuse(cells_.size() / 2,
             "may begin a second player's table; write one table of pairs such as (3, 1), or "
             "remove the empty row if the game is zero-sum");
    }
    // Cut at its semicolons, the row 3;3,0;5 has a comma in every cell but the first and last.
    const auto fits_cut_pairs = [&](std::size_t index) {
      const std::size_t column = index % sheet_.columns();
      const bool is_inner = column > 0 && column + 1 < sheet_.columns();
      return is_inner == (cells_[index].kind == Kind::kEither);
    };
    if (sheet_.columns() > 2 && !sheet_.has_header() && every_cell(fits_cut_pairs)) {
      refuse(1,
             "may be one number or parts of two pairs; write pairs as (3; 1), or the number "
             "with a decimal point");
    }
  }

  /// A true table can look like these layouts by chance. So naming the players settles it.
  void check_numbers_are_one_table() const {
    if (!sheet_.row_player().empty()) {
      return;
    }
    if (has_row_for_each_profile()) {
      refuse(0,
             "may be an action, with a row for each joint action; write a table of pairs such as "
             "(3, 1) or, if this is a zero-sum table, name its rows and columns and put Row \\ "
             "Column in the corner");
    }
    if (may_have_pairs_side_by_side()) {
      refuse(0,
             "may be half of a pair; put each pair in brackets, as in (3, 1), or, if this is a "
             "zero-sum table, add a first row that names each column in letters, such as a,b,c,d");
    }
  }

  /// Among pairs it takes a plain `Total`, since an action may well be called `Mean`.
  void check_has_no_totals(bool paired) const {
    const SumsUp doubt = std::max(sums_up(sheet_.row_name(sheet_.rows() - 1)),
                                  sums_up(sheet_.column_name(sheet_.columns() - 1)));
    if (sheet_.row_player().empty() && doubt >= (paired ? SumsUp::kYes : SumsUp::kPerhaps)) {
      refuse(cells_.size() - 1,
             "may sum up other cells; remove the totals or, if they are an action's payoffs, put "
             "Row \\ Column in the corner");
    }
  }

  /// Where semicolons separate cells, a point often marks thousands.
  void check_points_are_decimal() const {
    if (sheet_.separator() != ';') {
      return;
    }
    std::optional<std::size_t> doubtful;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      if (text(index).find('.') == std::string_view::npos) {
        continue;
      }
      if (decimal_mark_of(text(index)) == '.') {
        return;
      }
      doubtful = doubtful.value_or(index);
    }
    if (doubtful) {
      refuse(*doubtful, "could have decimals or thousands; write it like 1234, or like 1.2340");
    }
  }

  /// Whether the first columns list every joint action once, and the rest are one payoff for each
  /// player, or the first player's of two.
  bool has_row_for_each_profile() const {
    const std::size_t players = sheet_.columns() == 3 ? 2 : sheet_.columns() / 2;
    if (players < 2 || (sheet_.columns() != 3 && sheet_.columns() % 2 != 0)) {
      return false;
    }
    std::vector<std::vector<double>> profiles(sheet_.rows());
    std::size_t profile_count = 1;
    for (std::size_t player = 0; player < players; ++player) {
      std::set<double> actions;
      for (std::size_t row = 0; row < sheet_.rows(); ++row) {
        actions.insert(number(row, player));
        profiles[row].push_back(number(row, player));
      }
      profile_count *= actions.size();
      if (actions.size() < 2 || profile_count > sheet_.rows()) {
        return false;
      }
    }
    return std::set(profiles.begin(), profiles.end()).size() == sheet_.rows();
  }

  /// Typed pairs make a small table of short numbers, at least twice as wide as it is high. Other
  /// tables are far more often what they seem.
  bool may_have_pairs_side_by_side() const {
    constexpr std::size_t kMostTypedColumns = 16;
    constexpr std::size_t kLongestTypedNumber = 10;
    const std::size_t columns = sheet_.columns();
    const bool is_wide = columns >= 4 && columns >= 2 * sheet_.rows();
    if (sheet_.has_header() || !is_wide || columns % 2 != 0 || columns > kMostTypedColumns) {
      return false;
    }
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      if (text(index).size() > kLongestTypedNumber) {
        return false;
      }
    }
    return true;
  }

  bool has_gap_only_halfway() const {
    bool halved = sheet_.rows() >= 4 && sheet_.rows() % 2 == 0;
    for (std::size_t row = 1; halved && row < sheet_.rows(); ++row) {
      const bool follows_gap = sheet_.line(row) > sheet_.line(row - 1) + 1;
      halved = follows_gap == (row == sheet_.rows() / 2);
    }
    return halved;
  }

  bool every_cell(const std::function<bool(std::size_t)>& holds) const {
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      if (!holds(index)) {
        return false;
      }
    }
    return true;
  }

  [[noreturn]] void refuse_ambiguity(std::size_t index) const {
    const PayoffCell& cell = cells_[index];
    refuse(index, fmt::format("may be a pair or one number; write ({}; {}) for the pair, or {} for "
                              "the number",
                              cell.first, cell.second, cell.number));
  }

  double number(std::size_t row, std::size_t column) const {
    return cells_[row * sheet_.columns() + column].number;
  }

  std::string_view text(std::size_t index) const {
    return sheet_.cell(index / sheet_.columns(), index % sheet_.columns());
  }

  [[noreturn]] void refuse(std::size_t index, std::string_view problem) const {
    const std::size_t row = index / sheet_.columns();
    const std::size_t column = index % sheet_.columns();
    const auto label = [](const std::string& name, std::size_t position) {
      return name.empty() ? std::to_string(position) : printable(name.substr(0, kMaxNameBytes));
    };
    throw InputError("{}:{}: {} in row {}, column {} {}", source_, sheet_.line(row),
                     text(index).empty() ? "the cell" : quote(text(index)),
                     label(sheet_.row_name(row), row), label(sheet_.column_name(column), column),
                     problem);
  }

  std::string_view source_;
  CsvSheet sheet_;
  std::vector<PayoffCell> cells_;
};

}  // namespace

std::shared_ptr<const TableGame> read_csv_game(std::string_view source, std::string_view text) {
  return CsvGameReader(source, text).read();
}

}  // namespace hannan
