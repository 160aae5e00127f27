#include "hannan/text/file.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

#include <unistd.h>
#include <utf8.h>

#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

/// Has a file's bytes, or a folder's names, outlive a power cut.
void sync_to_disk(const std::filesystem::path& path) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "re"),
                                                             std::fclose);
  // Some network file systems cannot sync a folder.
  if (!file || (fsync(fileno(file.get())) != 0 && errno != EINVAL)) {
    const std::string cause = last_system_error();
    throw Failure("{}: writing failed: {}", printable(path.string()), cause);
  }
}

[[noreturn]] void refuse_to_write(const std::filesystem::path& path, std::string_view cause) {
  throw InputError("{}: cannot write the file: {}", printable(path.string()), cause);
}

}  // namespace

std::string last_system_error() {
  return lower_case(std::generic_category().message(errno));
}

std::string_view require_utf8(std::string_view source, std::string_view bytes) {
  const auto* const invalid = utf8::find_invalid(bytes.begin(), bytes.end());
  if (invalid != bytes.end()) {
    const auto line = 1 + std::count(bytes.begin(), invalid, '\n');
    throw InputError("{}:{}: this is not UTF-8 text; save the file as UTF-8", source, line);
  }
  return utf8::starts_with_bom(bytes) ? bytes.substr(3) : bytes;
}

void read_blocks(const std::filesystem::path& path,
                 const std::function<void(std::string_view)>& on_block) {
  std::ifstream stream(path, std::ios::binary);
  std::array<char, 65'536> block{};
  while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
    on_block({block.data(), static_cast<std::size_t>(stream.gcount())});
  }
  if (!stream.eof()) {
    const std::string cause = last_system_error();
    throw InputError("{}: cannot read the file: {}", printable(path.string()), cause);
  }
}

std::string read_text(const std::filesystem::path& path, std::size_t most_bytes) {
  const std::string source = printable(path.string());
  const auto require_small = [&](std::size_t size) {
    if (size > most_bytes) {
      throw InputError("{}: the file is over the limit of {} bytes", source,
                       with_commas(most_bytes));
    }
  };

  // A pipe has no size, and is measured as it is read.
  std::string bytes;
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); !no_size) {
    require_small(size);
    bytes.reserve(size);
  }
  read_blocks(path, [&](std::string_view block) {
    bytes += block;
    require_small(bytes.size());
  });
  bytes.erase(0, bytes.size() - require_utf8(source, bytes).size());
  return bytes;
}

// Opening it would leave an empty file, and would end a pipe for its reader.
void require_writable(const std::filesystem::path& path) {
  std::error_code unreachable;
  const std::filesystem::file_status status = std::filesystem::status(path, unreachable);
  if (std::filesystem::is_directory(status)) {
    refuse_to_write(path, "it is a folder");
  }
  const std::filesystem::path folder = path.parent_path() / ".";
  if (access((std::filesystem::exists(status) ? path : folder).c_str(), W_OK) != 0) {
    refuse_to_write(path, last_system_error());
  }
}

void write_text(const std::filesystem::path& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.close();
}

void put_in_place(const std::filesystem::path& draft, const std::filesystem::path& place) {
  sync_to_disk(draft);
  std::filesystem::rename(draft, place);
  sync_to_disk(std::filesystem::absolute(place).parent_path());
}

OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)), stream_(path_, std::ios::binary) {
  if (!stream_) {
    refuse_to_write(path_, last_system_error());
  }
}

void OutputFile::write(std::string_view text) {
  stream_ << text;
  check();
}

void OutputFile::close() {
  stream_.close();
  check();
}

void OutputFile::check() {
  if (!stream_) {
    first_error_ = first_error_.empty() ? last_system_error() : first_error_;
    throw Failure("{}: writing failed: {}", printable(path_.string()), first_error_);
  }
}

}  // namespace hannan
