#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <string_view>

namespace hannan {

/// What `errno` means, in lower case, to end a message.
std::string last_system_error();

/// `bytes` without a byte-order mark. Throws an InputError with `source` and the line unless they
/// are UTF-8.
std::string_view require_utf8(std::string_view source, std::string_view bytes);

/// Hands over all of a file, a piece at a time. Throws an InputError if it is unreadable.
void read_blocks(const std::filesystem::path& path,
                 const std::function<void(std::string_view)>& on_block);

/// The UTF-8 text of a file. Throws an InputError if it is unreadable or over `most_bytes`.
std::string read_text(const std::filesystem::path& path, std::size_t most_bytes);

/// Throws an InputError if a file could not be written there. It changes nothing.
void require_writable(const std::filesystem::path& path);

/// Writes all of a file at once, with the errors of an `OutputFile`.
void write_text(const std::filesystem::path& path, std::string_view text);

/// Renames a finished draft, so that even after a power cut `place` is whole or as it was before.
void put_in_place(const std::filesystem::path& draft, const std::filesystem::path& place);

/// A file being written. Failure to open it is an InputError, and failure to write is a Failure.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);

  void write(std::string_view text);

  /// Call once at the end: a full disk may show only here.
  void close();

 private:
  void check();

  std::filesystem::path path_;
  std::ofstream stream_;
  std::string first_error_;
};

}  // namespace hannan
