#include "hannan/cli/data_folder.h"

#include <cstdlib>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "hannan/cli/listening.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/words.h"
#include "hannan/wire/limits.h"

namespace hannan::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kAdminFile = "admin-join";
constexpr const char* kIdentityFile = "identity.pem";
constexpr const char* kPageFile = "page-link";

/// A descriptor that holds the folder's lock, or -1 if a referee does. The kernel frees the lock
/// however its holder ends.
int try_lock(const fs::path& folder, int kind) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) {
    throw InputError("{}: cannot use the folder: {}", printable(folder.string()),
                     last_system_error());
  }
  if (flock(descriptor, kind | LOCK_NB) != 0) {
    close(descriptor);
    return -1;
  }
  return descriptor;
}

bool is_held(const fs::path& folder) {
  const int descriptor = try_lock(folder, LOCK_SH);
  return descriptor < 0 || close(descriptor) != 0;
}

std::string read_published(const fs::path& folder, const char* name) {
  // A file left by a killed referee would send its token to whatever has the port now.
  if (!fs::exists(folder / name) || !is_held(folder)) {
    throw Failure(
        "no referee is running on {}; start one with `hannan serve`, or name its folder "
        "with --data",
        printable(folder.string()));
  }
  return read_text(folder / name, kMebibyte);
}

}  // namespace

Option data_option() {
  return {"--data", "DIR", "The referee's folder (default ~/.local/share/hannan)"};
}

fs::path data_path(const Given& given) {
  if (given.has("--data")) {
    return given.text("--data");
  }
  if (const char* const data_home = std::getenv("XDG_DATA_HOME"); data_home && *data_home != 0) {
    return fs::path(data_home) / "hannan";
  }
  if (const char* const home = std::getenv("HOME")) {
    return fs::path(home) / ".local/share/hannan";
  }
  throw InputError("HOME is not set; name the referee's folder with --data");
}

Join read_admin_join(const fs::path& folder) {
  return Join::parse(read_published(folder, kAdminFile));
}

std::string read_page_link(const fs::path& folder) {
  return std::string(trim(read_published(folder, kPageFile)));
}

DataFolder::DataFolder(fs::path path) : path_(std::move(path)) {
  std::error_code shows_on_opening;
  if (fs::create_directories(path_, shows_on_opening)) {
    fs::permissions(path_, fs::perms::owner_all);
  }
  lock_ = try_lock(path_, LOCK_EX);
  if (lock_ < 0) {
    throw Failure("another referee is using {}; stop it, or give this one its own --data",
                  printable(path_.string()));
  }
  fs::remove(path_ / kAdminFile);
  fs::remove(path_ / kPageFile);
}

DataFolder::~DataFolder() {
  std::error_code ignored;
  fs::remove(path_ / kAdminFile, ignored);
  fs::remove(path_ / kPageFile, ignored);
  close(lock_);
}

Identity DataFolder::identity() const {
  const fs::path file = path_ / kIdentityFile;
  if (!fs::exists(file)) {
    const Identity made = make_identity();
    write_secret(file, made.certificate + made.key);
  }
  return read_identity(file, file);
}

void DataFolder::publish_admin_join(const Join& join) const {
  write_secret(path_ / kAdminFile, join.to_string() + '\n');
}

void DataFolder::publish_page_link(const std::string& link) const {
  write_secret(path_ / kPageFile, link + '\n');
}

void write_secret(const fs::path& file, const std::string& text) {
  std::string draft = file.parent_path() / "draft-XXXXXX";
  const int descriptor = mkostemp(draft.data(), O_CLOEXEC);
  const bool written =
      descriptor >= 0 && std::cmp_equal(write(descriptor, text.data(), text.size()), text.size());
  const std::string cause = last_system_error();
  close(descriptor);
  if (!written) {
    fs::remove(draft);
    throw Failure("{}: writing failed: {}", printable(file.string()), cause);
  }
  put_in_place(draft, file);
}

fs::path database_in(const fs::path& folder) {
  return folder / "hannan.sqlite";
}

}  // namespace hannan::cli
