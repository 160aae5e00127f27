#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A referee and its agents as containers: a Compose file, and the folders that it mounts.

namespace hannan::cli {

inline constexpr std::string_view kHannanImage = "localhost/hannan";
inline constexpr std::string_view kPythonImage = "localhost/hannan-python";

/// Where the referee's container has the folder `results`.
inline constexpr std::string_view kResultsMount = "/data";

struct Container {
  std::string name;  ///< Any text. The service's name is made from it.
  std::string image{kHannanImage};
  std::vector<std::string> command = {};

  /// What it alone can read: the files to copy and the texts to write, by their paths in its
  /// folder.
  std::map<std::filesystem::path, std::filesystem::path> files = {};
  std::map<std::filesystem::path, std::string> texts = {};

  std::filesystem::path working_folder = {};  ///< Within its folder.
};

/// What each agent may use.
struct Allowance {
  std::uint64_t megabytes;
  double cores;
};

struct Stack {
  Container referee;  ///< Its command is the arguments of `hannan`, but for those of joining.
  std::vector<Container> agents;  ///< In the order of the referee's seats or roster.
  std::string result_file;        ///< For the referee's standard output.
  std::uint64_t join_seconds = 0;

  /// For strangers' code. Each agent then has a user and a network of its own too.
  std::optional<Allowance> allowance;

  /// Hannan's source as seen from the Compose file, if missing images are to be built from it.
  std::optional<std::filesystem::path> source;
};

/// Makes the folder, for its owner alone. Throws an InputError, and writes nothing, unless it is
/// new or empty.
void write_stack(const Stack& stack, const std::filesystem::path& folder);

}  // namespace hannan::cli
