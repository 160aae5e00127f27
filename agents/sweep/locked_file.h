#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace hannan::sweep {

/// A file that is open for appending, under a lock that the kernel frees however its holder ends.
class LockedFile {
 public:
  enum class Lock : std::uint8_t { kShared, kAlone, kAloneInTurn };

  /// Throws a Failure that says `if_held` if another process has the lock, unless it waits its
  /// turn.
  LockedFile(std::filesystem::path path, Lock lock, std::string_view if_held = "");

  void cut_to(std::uint64_t bytes);

  /// Throws a Failure once any write has failed, so the file never has a gap.
  void append(std::string_view bytes);

  /// After this, what was appended outlives the process.
  void flush();

  /// After this, it outlives a power cut.
  void sync();

 private:
  void check(bool succeeded, std::string_view action);

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::string failure_;  ///< The cause of the first.
};

}  // namespace hannan::sweep
