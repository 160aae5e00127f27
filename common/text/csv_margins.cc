#include "hannan/text/csv_margins.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <string>

#include "hannan/text/words.h"

namespace hannan {

bool is_ruled_line(const CsvRow& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) {
    return cell.find_first_not_of("-:=") == std::string::npos;
  });
}

SumsUp sums_up(std::string_view label) {
  static const std::set<std::string> totals = {"total",         "totals",     "subtotal",
                                               "grandtotal",    "classtotal", "totalcount",
                                               "totalstudents", "gesamt"};
  static const std::set<std::string> others = {
      "sum",    "summe", "average",  "averages",         "avg",          "classaverage", "mean",
      "median", "count", "students", "numberofstudents", "participants", "teams",        "rows",
      "records"};
  std::string letters = lower_case(label);
  std::erase_if(letters, [](unsigned char byte) { return byte < 0x80 && std::isalpha(byte) == 0; });
  if (totals.contains(letters)) {
    return SumsUp::kYes;
  }
  return others.contains(letters) ? SumsUp::kPerhaps : SumsUp::kNo;
}

}  // namespace hannan
