#include "hannan/cli/submissions.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <functional>
#include <regex>

#include "hannan/host/keyring.h"
#include "hannan/text/csv.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"
#include "hannan/tournament/roster.h"

namespace hannan::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxSubmittedFiles = 2'000;
constexpr std::uintmax_t kMaxSubmittedBytes = 200'000'000;

/// Whose a file or folder at the top of an export is.
struct Handin {
  std::string student;
  std::string id;
  std::string file;  ///< What the student called it. Empty for a folder that the system made.
  /// The same, with an ending such as `-1` that Canvas may have added.
  std::string numbered_file = {};
};

Handin read_handin(const fs::directory_entry& entry) {
  static const std::regex blackboard(R"((.+_([^_]+)_attempt_[-\d]+)(?:_(.+)|\.txt))");
  static const std::regex brightspace(R"((\d+-\d+) - (.+?) - ([^-]+?)(?: - (.+))?)");
  static const std::regex canvas(
      R"(([^_]+)(?:_LATE|_late)?_(\d{3,})_\d{3,}_((.+?)(?:-\d+)?(\.\w+)))");
  static const std::regex moodle(R"((.+)_(\d+)_assignsubmission_[a-z]+_?(.*))");

  const std::string name = printable(entry.path().filename().string());
  std::smatch parts;
  if (std::regex_match(name, parts, moodle)) {
    return {parts[1], parts[2], parts[3]};
  }
  if (std::regex_match(name, parts, blackboard)) {
    return {parts[2], parts[1], parts[3].matched ? parts[3] : name};
  }
  if (std::regex_match(name, parts, brightspace)) {
    return {parts[2], parts.format("$1, $3"), parts[4]};
  }
  if (std::regex_match(name, parts, canvas)) {
    return {parts[1], parts[2], parts.format("$4$5"), parts[3]};
  }
  if (entry.is_directory()) {
    return {name, name, ""};
  }
  const std::string stem = fs::path(name).stem();
  return {stem, stem, name};
}

/// Where a hand-in goes in its student's folder, which no name such as `..` may lead out of.
fs::path place_of(const Handin& handin, const fs::directory_entry& entry) {
  const bool is_usable = handin.file.empty() ? entry.is_directory() : handin.file.front() != '.';
  return is_usable ? handin.file : "_" + handin.file;
}

bool is_part_of_virtual_environment(const fs::path& path) {
  constexpr std::array kParts = {"bin", "include", "lib", "pyvenv.cfg", "scripts", "share"};
  return std::ranges::count(kParts, lower_case(path.filename().string())) > 0 &&
         fs::exists(path.parent_path() / "pyvenv.cfg");
}

/// A link could lead to the teacher's own files, or to another student's.
bool is_litter(const fs::directory_entry& entry) {
  constexpr std::array kLitter = {"__macosx", "__pycache__", "desktop.ini", "node_modules",
                                  "thumbs.db"};
  const std::string name = lower_case(entry.path().filename().string());
  return entry.is_symlink() || !(entry.is_regular_file() || entry.is_directory()) ||
         name.starts_with('.') || std::ranges::count(kLitter, name) > 0 ||
         is_part_of_virtual_environment(entry.path());
}

std::vector<fs::directory_entry> entries_in(const fs::path& folder) {
  std::vector<fs::directory_entry> entries(fs::directory_iterator(folder), {});
  std::erase_if(entries, is_litter);
  std::ranges::sort(entries);
  return entries;
}

void gather(const fs::directory_entry& entry, const fs::path& inside, Submission& submission) {
  if (!entry.is_directory()) {
    submission.files[inside] = entry.path();
    return;
  }
  for (const fs::directory_entry& child : entries_in(entry.path())) {
    gather(child, inside / printable(child.path().filename().string()), submission);
  }
}

bool has_extension(const fs::path& file, std::string_view extension) {
  return lower_case(file.extension().string()) == extension;
}

bool calls_play(const fs::path& file) {
  std::ifstream stream(file);
  for (std::string line; std::getline(stream, line);) {
    if (line.find("hannan.play(") != std::string::npos || trim(line).starts_with("play(")) {
      return true;
    }
  }
  return false;
}

std::vector<fs::path> python_files(const Submission& submission) {
  std::vector<fs::path> files;
  for (const auto& [inside, source] : submission.files) {
    if (has_extension(inside, ".py")) {
      files.push_back(inside);
    }
  }
  return files;
}

/// Keeps the files that pass a test, unless none does.
void prefer(std::vector<fs::path>& files, const std::function<bool(const fs::path&)>& test) {
  if (std::ranges::any_of(files, test)) {
    std::erase_if(files, std::not_fn(test));
  }
}

fs::path choose_program(const Submission& submission, const std::string& wanted) {
  std::vector<fs::path> files = python_files(submission);
  if (files.empty()) {
    const bool is_zipped = std::ranges::any_of(
        submission.files, [](const auto& file) { return has_extension(file.first, ".zip"); });
    throw InputError("it has no .py file{}", is_zipped ? "; unpack its .zip into a folder" : "");
  }
  prefer(files, [&](const fs::path& file) { return file.filename() == wanted; });
  prefer(files, [&](const fs::path& file) { return calls_play(submission.files.at(file)); });
  prefer(files, [](const fs::path& file) { return file.stem() == "agent"; });
  prefer(files, [](const fs::path& file) { return file.stem() == "main"; });
  if (files.size() > 1) {
    const std::vector<std::string> names(files.begin(), files.end());
    throw InputError("the program could be any of {}; name it with --program", listed(names, 4));
  }
  return files.front();
}

void require_modest_size(const Submission& submission) {
  std::uintmax_t bytes = 0;
  for (const auto& [inside, source] : submission.files) {
    bytes += fs::file_size(source);
  }
  if (submission.files.size() > kMaxSubmittedFiles || bytes > kMaxSubmittedBytes) {
    throw InputError("it is over the limit of {} files or {} bytes",
                     with_commas(kMaxSubmittedFiles), with_commas(kMaxSubmittedBytes));
  }
}

/// The referee reads the roster as it would a teacher's, which may hold titles and headings.
void require_usable_name(const Submission& submission) {
  check_entrant_name(submission.name);
  try {
    read_roster("", require_utf8("", roster_text({submission})));
  } catch (const InputError&) {
    throw InputError("a roster would take that for a heading; give it the student's name");
  }
}

/// Unpacking an export often leaves one more folder around the whole class.
bool holds_a_class(const fs::directory_entry& entry) {
  Submission all;
  gather(entry, "", all);
  const auto is_program = [&](const fs::path& file) { return calls_play(all.files.at(file)); };
  return std::ranges::count_if(python_files(all), is_program) > 1;
}

/// Hand-ins, of which those that only their numbers tell apart keep them.
std::vector<Handin> read_handins(const std::vector<fs::directory_entry>& entries) {
  std::vector<Handin> handins;
  std::map<std::pair<std::string, std::string>, std::size_t> uses;
  for (const fs::directory_entry& entry : entries) {
    const Handin& handin = handins.emplace_back(read_handin(entry));
    ++uses[{handin.id, handin.file}];
  }
  for (Handin& handin : handins) {
    if (uses[{handin.id, handin.file}] > 1 && !handin.numbered_file.empty()) {
      handin.file = handin.numbered_file;
    }
  }
  return handins;
}

std::vector<Submission> group_by_student(const fs::path& folder) {
  const std::vector<fs::directory_entry> entries = entries_in(folder);
  std::vector<fs::directory_entry> unpacked = entries;
  std::erase_if(unpacked, [](const auto& entry) { return has_extension(entry.path(), ".zip"); });
  if (unpacked.size() == 1 && holds_a_class(unpacked.front())) {
    return group_by_student(unpacked.front().path());
  }
  std::map<std::string, std::map<std::string, Submission>> by_name_and_id;
  for (std::size_t next = 0; const Handin& handin : read_handins(entries)) {
    const fs::directory_entry& entry = entries[next++];
    const std::string name(trim(handin.student));
    Submission& submission = by_name_and_id[lower_case(name)][handin.id];
    submission.name = name;
    submission.id = handin.id;
    gather(entry, place_of(handin, entry), submission);
  }

  std::vector<Submission> submissions;
  for (auto& [name, namesakes] : by_name_and_id) {
    for (std::size_t number = 1; auto& [id, submission] : namesakes) {
      if (namesakes.size() > 1) {
        const bool id_differs = lower_case(trim(id)) != name;
        submission.name += fmt::format(" ({})", id_differs ? id : std::to_string(number++));
      }
      submissions.push_back(std::move(submission));
    }
  }
  return submissions;
}

}  // namespace

std::vector<Submission> read_submissions(const fs::path& folder, const std::string& program) {
  if (!fs::is_directory(folder)) {
    throw InputError("{} is not a folder{}", quote(folder.string()),
                     has_extension(folder, ".zip") ? "; unpack it first" : "");
  }
  std::vector<Submission> submissions = group_by_student(folder);
  for (Submission& submission : submissions) {
    try {
      require_usable_name(submission);
      require_modest_size(submission);
      submission.program = choose_program(submission, program);
    } catch (const InputError& error) {
      submission.problem = error.what();
    }
  }
  return submissions;
}

std::string roster_text(const std::vector<Submission>& submissions) {
  // The mark makes spreadsheets read names as UTF-8.
  std::string text = "\uFEFFname,id,agent,program\n";
  for (std::size_t number = 0; const Submission& submission : submissions) {
    text +=
        fmt::format("{},{},{},{}\n", csv_text_cell(submission.name), csv_text_cell(submission.id),
                    number++, csv_text_cell(submission.program.string()));
  }
  return text;
}

}  // namespace hannan::cli
