#include "hannan/sweep/locked_file.h"

#include <cerrno>
#include <utility>

#include <sys/file.h>
#include <unistd.h>

#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/words.h"

namespace hannan::sweep {

LockedFile::LockedFile(std::filesystem::path path, Lock lock, std::string_view if_held)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), "a+e"), std::fclose) {
  check(file_ != nullptr, "open");
  const int kind = lock == Lock::kShared ? LOCK_SH : LOCK_EX;
  const bool locked =
      flock(fileno(file_.get()), lock == Lock::kAloneInTurn ? kind : kind | LOCK_NB) == 0;
  if (!locked && errno == EWOULDBLOCK) {
    throw Failure("{}", if_held);
  }
  check(locked, "lock");
}

void LockedFile::cut_to(std::uint64_t bytes) {
  check(ftruncate(fileno(file_.get()), static_cast<off_t>(bytes)) == 0, "write");
}

void LockedFile::append(std::string_view bytes) {
  // A failed write drops what was buffered, and more would then stand in its place.
  check(failure_.empty(), "write");
  check(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size(), "write");
}

void LockedFile::flush() {
  check(std::fflush(file_.get()) == 0, "write");
}

void LockedFile::sync() {
  flush();
  check(fsync(fileno(file_.get())) == 0, "write");
}

void LockedFile::check(bool succeeded, std::string_view action) {
  if (!succeeded) {
    failure_ = failure_.empty() ? last_system_error() : failure_;
    throw Failure("{}: cannot {} the file: {}", printable(path_.string()), action, failure_);
  }
}

}  // namespace hannan::sweep
