#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {

/// The parts of `spec` that name a file, from left to right, with paths taken from `folder`. A file
/// is named by the whole spec, by a parameter's value, or by a term of a sum in either.
///
/// A spec does not say which parameters take files, so this is a guess, which errs on the side of
/// too many: a part counts if such a file exists, unless it is a number in a longer spec.
inline std::vector<std::string_view> files_named_in(std::string_view spec,
                                                    const std::filesystem::path& folder = {}) {
  std::vector<std::string_view> files;
  const auto take_if_file = [&](std::string_view part) {
    std::error_code missing;
    const bool is_file = (part == spec || !parse_number(part)) &&
                         std::filesystem::is_regular_file(folder / part, missing);
    if (is_file) {
      files.push_back(part);
    }
    return is_file;
  };
  if (take_if_file(spec)) {
    return files;
  }
  for (const std::string_view parameter : split(spec, ',')) {
    const std::string_view value = trim(parameter.substr(parameter.find('=') + 1));
    if (!take_if_file(value)) {
      for (const std::string_view term : split(value, '+')) {
        take_if_file(term);
      }
    }
  }
  return files;
}

/// `spec`, with the path that `move` gives in place of each of those files.
template <class Move>
std::string with_files_moved(std::string_view spec, const Move& move) {
  std::string moved;
  std::size_t copied = 0;
  for (const std::string_view file : files_named_in(spec)) {
    const std::size_t start = file.data() - spec.data();
    moved += spec.substr(copied, start - copied);
    moved += move(std::filesystem::path(file)).string();
    copied = start + file.size();
  }
  return moved.append(spec.substr(copied));
}

}  // namespace hannan
