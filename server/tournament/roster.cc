#include "hannan/tournament/roster.h"

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <map>
#include <optional>

#include "hannan/host/keyring.h"
#include "hannan/text/csv.h"
#include "hannan/text/error.h"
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
        width(row.cells.size()) {}

  bool has_names() const { return name || (first && last); }

  std::string name_in(const CsvRow& row) const {
    // Beside a column of surnames, one headed "name" holds first names.
    const Column given = first ? first : name;
    return last ? std::string(trim(cell_in(row, given) + " " + cell_in(row, last)))
                : cell_in(row, name);
  }

  Column name;
  Column first;
  Column last;
  Column role;
  std::size_t width;
};

class RosterReader {
 public:
  explicit RosterReader(std::string_view source) : source_(source) {}

  void take(const CsvRow& row) {
    const RosterHeader header(row);
    // A title can look like a header of one column, until the real one follows.
    const bool replaces_title = header_ && entrants_.empty() && header.width > header_->width;
    if (header.has_names() && (!header_ || replaces_title)) {
      header_ = header;
    } else if (header_) {
      add(*header_, row);
    }
  }

  std::vector<EntrantRecord> entrants() const {
    if (entrants_.empty()) {
      throw InputError(
          "{}: found no names under a heading such as \"name\" or \"student\", or "
          "\"first name\" and \"last name\"",
          source_);
    }
    return entrants_;
  }

 private:
  void add(const RosterHeader& header, const CsvRow& row) try {
    const std::string name = header.name_in(row);
    if (name == "Points Possible") {  // Canvas puts this row under its header.
      return;
    }
    if (row.cells.size() > header.width) {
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
  } catch (const InputError& error) {
    throw InputError("{}:{}: {}", source_, row.line, error.what());
  }

  std::string_view source_;
  std::optional<RosterHeader> header_;
  std::map<std::string, std::size_t> lines_;
  std::vector<EntrantRecord> entrants_;
};

}  // namespace

std::vector<EntrantRecord> read_roster(std::string_view source, std::string_view text) {
  RosterReader reader(source);
  read_csv_rows(source, text, detect_separator(text), [&](const CsvRow& row) { reader.take(row); });
  return reader.entrants();
}

}  // namespace hannan
