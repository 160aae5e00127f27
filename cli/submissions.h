#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace hannan::cli {

/// What one student handed in.
struct Submission {
  std::string name;  ///< Differs from every other's, in any letter case.
  std::string id;    ///< The course system's, or else the name of the file or folder.

  /// Where each file is, by the path that its author gave it.
  std::map<std::filesystem::path, std::filesystem::path> files = {};

  std::filesystem::path program = {};  ///< The one of `files` to run, unless there is a problem.
  std::string problem = {};
};

/// The submissions in a folder, by name. It has a file or a folder for each student, or is as
/// Blackboard, Brightspace, Canvas or Moodle export it. Links, hidden files and caches are passed
/// over. `program`, unless empty, names the file to run in those that have it.
std::vector<Submission> read_submissions(const std::filesystem::path& folder,
                                         const std::string& program);

/// A roster of the submissions, in their order, as CSV.
std::string roster_text(const std::vector<Submission>& submissions);

}  // namespace hannan::cli
