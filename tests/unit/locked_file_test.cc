#include "hannan/sweep/locked_file.h"

#include <csignal>
#include <filesystem>
#include <string>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include "hannan/text/error.h"
#include "hannan/text/file.h"

namespace hannan::testing {
namespace {

/// While it lives, no file of this process grows past `bytes`.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes) : on_signal_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit full = {.rlim_cur = bytes, .rlim_max = before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, on_signal_);
  }

 private:
  void (*on_signal_)(int);
  rlimit before_{};
};

TEST(LockedFile, NothingFollowsAFailedWriteEvenIfTheDiskHasRoomAgain) {
  const std::string path = fmt::format("{}hannan-{}.runs", ::testing::TempDir(), getpid());
  {
    sweep::LockedFile file(path, sweep::LockedFile::Lock::kAlone);
    file.append("1");
    file.flush();
    file.append("2");
    {
      const FullDisk disk(1);
      EXPECT_THROW(file.flush(), Failure);
    }
    EXPECT_THROW(file.append("3"), Failure);
  }
  EXPECT_THAT(read_text(path, 10), ::testing::AnyOf("1", "12"));
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace hannan::testing
