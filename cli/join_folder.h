#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <vector>

#include "hannan/host/engine.h"
#include "hannan/text/command.h"
#include "hannan/wire/join.h"

namespace hannan::cli {

/// `--joins` and `--join-timeout`.
std::vector<Option> joining_options();

Duration read_join_timeout(const Given& given);

/// Hands join strings to agents that something else starts, such as a container engine. Agent N's
/// is in `N/join-string`. Whoever is given the folder `N` may read it, as any user.
class JoinFolder {
 public:
  /// Makes the folder if need be. Throws an InputError if other users may enter it.
  explicit JoinFolder(std::filesystem::path path);
  JoinFolder(const JoinFolder&) = delete;
  JoinFolder& operator=(const JoinFolder&) = delete;
  ~JoinFolder();

  /// The file is locked from when it appears until this object or its process ends. So an agent
  /// can tell it from one that an earlier referee left, and can wait for this referee's end.
  void post(std::size_t number, const Join& join);

 private:
  std::filesystem::path path_;
  std::vector<int> locks_;
};

}  // namespace hannan::cli
