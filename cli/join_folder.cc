#include "hannan/cli/join_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "hannan/cli/data_folder.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/words.h"

namespace hannan::cli {

namespace fs = std::filesystem;

std::vector<Option> joining_options() {
  return {
      {"--joins", "DIR", "Start no agent, and write agent N's join string to DIR/N/join-string"},
      {"--join-timeout", "SECONDS", "How long those agents, or started ones, have to join (60)"},
  };
}

Duration read_join_timeout(const Given& given) {
  return from_seconds(given.number("--join-timeout", 60, 0, 1e6));
}

JoinFolder::JoinFolder(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  if (fs::create_directories(path_, error)) {
    fs::permissions(path_, fs::perms::owner_all);
  }
  if (error) {
    throw InputError("{}: cannot make the folder: {}", printable(path_.string()),
                     lower_case(error.message()));
  }
  if ((fs::status(path_).permissions() & (fs::perms::group_exec | fs::perms::others_exec)) !=
      fs::perms::none) {
    throw InputError("--joins: other users could read the tokens in {}; name a new folder",
                     quote(path_.string()));
  }
}

JoinFolder::~JoinFolder() {
  for (const int lock : locks_) {
    close(lock);
  }
}

void JoinFolder::post(std::size_t number, const Join& join) {
  const fs::path folder = path_ / std::to_string(number);
  const fs::path draft = folder / "draft";
  fs::create_directory(folder);
  fs::permissions(folder, fs::perms::others_exec | fs::perms::group_exec, fs::perm_options::add);
  write_secret(draft, join.to_string() + '\n');

  const int lock = locks_.emplace_back(open(draft.c_str(), O_RDWR | O_CLOEXEC));
  if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
    throw Failure("{}: locking failed: {}", printable(draft.string()), last_system_error());
  }
  fs::permissions(draft, fs::perms::others_read | fs::perms::group_read, fs::perm_options::add);
  fs::rename(draft, folder / "join-string");
}

}  // namespace hannan::cli
