#include "hannan/tournament/roster.h"

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <map>
#include <optional>
#include <utility>

#include "hannan/host/keyring.h"
#include "hannan/text/csv.h"
#include "hannan/text/csv_margins.h"
#include "hannan/text/error.h"
#include "hannan/text/place.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

using Column = std::optional<std::size_t>;

/// `Student_Name` and `student name` are the same heading.
std::string letters_of(std::string_view heading) {
  std::string letters = lower_case(heading);
  std::erase_if(letters, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  return letters;
}

/// The column with the earliest of these headings.
Column find_column(const CsvRow& row, std::initializer_list<std::string_view> headings) {
  for (const std::string_view heading : headings) {
    const auto found = std::ranges::find(row.cells, heading, letters_of);
    if (found != row.cells.end()) {
      return found - row.cells.begin();
    }
  }
  return std::nullopt;
}

std::string cell_in(const CsvRow& row, Column column) {
  if (!column || *column >= row.cells.size()) {
    return "";
  }
  return std::string(trim(printable(csv_cell_text(row.cells[*column]))));
}

struct RosterHeader {
  explicit RosterHeader(const CsvRow& row)
      : name(find_column(row, {"name", "fullname", "studentname", "displayname", "entrant",
                               "student", "participant", "teamname", "team", "names", "students"})),
        first(find_column(row, {"firstname", "givenname", "forename", "first"})),
        last(find_column(row, {"lastname", "surname", "familyname", "last"})),
        role(find_column(row, {"role"})),
        headings(row.cells) {}

  bool has_names() const { return name || (first && last); }

  std::string name_in(const CsvRow& row) const {
    // Beside a column of surnames, one headed "name" holds first names or whole ones.
    std::string given = cell_in(row, first && last ? first : name);
    const std::string surname = cell_in(row, last);
    if (given.ends_with(" " + surname) || given.starts_with(surname + ",")) {
      return given;
    }
    return std::string(trim(given + " " + surname));
  }

  Column name;
  Column first;
  Column last;
  Column role;
  std::vector<std::string> headings;
};

/// True of `Team`, but not of `Team α`, though a heading may have such a letter beside it.
bool is_heading_of_names(const std::string& name) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  return std::ranges::all_of(name, is_ascii) && RosterHeader({.cells = {name}}).has_names();
}

/// What a row is called. In a row of totals the column of names may be empty, or hold a count.
std::string label_of(const CsvRow& row, const std::string& name) {
  if (name.find_first_not_of("0123456789., ") != std::string::npos) {
    return name;
  }
  return *std::ranges::find_if_not(row.cells, &std::string::empty);
}

std::size_t last_line_of(const CsvRow& row) {
  std::size_t line = row.line;
  for (const std::string& cell : row.cells) {
    line += std::ranges::count(cell, '\n');
  }
  return line;
}

class RosterReader {
 public:
  explicit RosterReader(std::string_view source) : source_(source) {}

  void take(const CsvRow& row) {
    gap_ = row.line - std::exchange(last_line_, last_line_of(row));
    const RosterHeader header(row);
    if (!header_) {
      header_ = header.has_names() ? std::optional(header) : std::nullopt;
      return;
    }
    if (row.cells == header_->headings || is_ruled_line(row)) {
      return;
    }
    // A title can look like a header, until the real one follows.
    const bool has_heading_for_name = is_heading_of_names(header_->name_in(row));
    const bool is_wider = header.has_names() && row.cells.size() > header_->headings.size();
    if (entrants_.empty() && (has_heading_for_name || is_wider)) {
      header_ = header;
    } else if (has_heading_for_name) {
      throw InputError("{}:{}: this looks like a second header; remove the rows above the real one",
                       source_, row.line);
    } else {
      at_place(fmt::format("{}:{}", source_, row.line), [&] { add(*header_, row); });
    }
  }

  std::vector<EntrantRecord> entrants() const {
    if (entrants_.empty()) {
      throw InputError(
          "{}: found no names under a heading such as \"name\" or \"student\", or "
          "\"first name\" and \"last name\"",
          source_);
    }
    if (possible_note_) {
      throw InputError(
          "{}:{}: {} may be a note; remove it or, if it is an entrant, the empty row above it",
          source_, possible_note_->line, quote(possible_note_->cells.front()));
    }
    return entrants_;
  }

 private:
  void add(const RosterHeader& header, const CsvRow& row) {
    const std::string name = header.name_in(row);
    // Canvas puts a row of possible points under its header.
    if (name == "Points Possible" || is_total(label_of(row, name))) {
      return;
    }
    if (row.cells.size() > header.headings.size()) {
      throw InputError("the row has more cells than the header; put a name with a comma in quotes");
    }
    if (name.empty()) {
      throw InputError("the row has no name");
    }
    check_entrant_name(name);
    if (const auto [first, is_new] = lines_.try_emplace(lower_case(name), row.line); !is_new) {
      throw InputError("{} is also on line {}; make the names differ", quote(name), first->second);
    }
    entrants_.push_back({.name = name, .role = cell_in(row, header.role)});
    watch_for_note(row);
  }

  /// Throws an InputError if it cannot be told. A total that gives a number counts those above it.
  bool is_total(const std::string& label) const {
    std::string digits = label;
    std::erase_if(digits, [](unsigned char letter) { return std::isdigit(letter) == 0; });
    const bool fits = digits.empty() || digits == std::to_string(entrants_.size());
    const SumsUp kind = sums_up(label);
    if (kind == SumsUp::kPerhaps || (kind == SumsUp::kYes && !fits)) {
      throw InputError("{} may sum up the other rows; remove the row, or rename the entrant",
                       quote(label));
    }
    return kind == SumsUp::kYes;
  }

  /// A note is a lone cell below the last full row, and further from it than the rows are apart.
  void watch_for_note(const CsvRow& row) {
    if (row.cells.size() > 1) {
      usual_gap_ = gap_;
      possible_note_.reset();
    } else if (usual_gap_ && gap_ > *usual_gap_ && !possible_note_) {
      possible_note_ = row;
    }
  }

  std::string_view source_;
  std::optional<RosterHeader> header_;
  std::map<std::string, std::size_t> lines_;
  std::vector<EntrantRecord> entrants_;
  std::size_t last_line_ = 0;
  std::size_t gap_ = 0;  ///< In lines, from the row before to this one.
  std::optional<std::size_t> usual_gap_;
  std::optional<CsvRow> possible_note_;
};

}  // namespace

std::vector<EntrantRecord> read_roster(std::string_view source, std::string_view text) {
  RosterReader reader(source);
  read_csv_rows(source, text, detect_separator(text), [&](const CsvRow& row) { reader.take(row); });
  return reader.entrants();
}

}  // namespace hannan
