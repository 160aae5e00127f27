#include "hannan/cli/handout.h"

#include <algorithm>
#include <map>

#include "hannan/cli/data_folder.h"
#include "hannan/text/csv.h"
#include "hannan/text/file.h"
#include "hannan/text/words.h"
#include "hannan/wire/join.h"
#include "hannan/wire/limits.h"

namespace hannan::cli {
namespace {

constexpr const char* kHandoutFile = "join-strings.csv";
constexpr std::size_t kMaxHandoutBytes = 256 * kMebibyte;

/// The mark makes spreadsheets read names as UTF-8.
void save_handout(const std::filesystem::path& file, const std::string& text) {
  write_secret(file, "\uFEFF" + text);
}

bool is_join_string(const std::string& cell) {
  return cell.starts_with(Join::kScheme);
}

}  // namespace

std::filesystem::path write_handout(const std::filesystem::path& folder, const Handout& joins) {
  std::string text = "name,join\n";
  for (const auto& [name, join] : joins) {
    text += csv_text_cell(name) + "," + join + "\n";
  }
  save_handout(folder / kHandoutFile, text);
  return folder / kHandoutFile;
}

void amend_handout(const std::filesystem::path& folder, const Handout& joins) {
  const std::filesystem::path file = folder / kHandoutFile;
  if (!std::filesystem::exists(file)) {
    return;
  }
  const std::map<std::string, std::string> replacements(joins.begin(), joins.end());
  const std::string text = read_text(file, kMaxHandoutBytes);
  std::string amended;
  std::size_t copied = 0;
  std::size_t name_column = 0;
  read_csv_rows(file.string(), text, detect_separator(text), [&](const CsvRow& row) {
    const auto old = std::ranges::find_if(row.cells, is_join_string);
    if (old == row.cells.end()) {
      name_column = find_name(row.cells, "name").value_or(name_column);
      return;
    }
    const std::string name(name_column < row.cells.size() ? csv_cell_text(row.cells[name_column])
                                                          : "");
    const auto replacement = replacements.find(name);
    if (replacement == replacements.end()) {
      return;
    }
    if (const std::size_t start = text.find(*old, copied); start != std::string::npos) {
      amended += text.substr(copied, start - copied) + replacement->second;
      copied = start + old->size();
    }
  });
  save_handout(file, amended + text.substr(copied));
}

}  // namespace hannan::cli
