#pragma once

#include <filesystem>
#include <string>

#include "hannan/text/command.h"
#include "hannan/wire/certificate.h"
#include "hannan/wire/join.h"

namespace hannan::cli {

Option data_option();

/// `--data`, or `hannan` in the user's data folder.
std::filesystem::path data_path(const Given& given);

/// How to administer the referee that is using a folder. Throws a Failure if none is.
Join read_admin_join(const std::filesystem::path& folder);

/// The link to the organiser's page of that referee.
std::string read_page_link(const std::filesystem::path& folder);

std::filesystem::path database_in(const std::filesystem::path& folder);

/// The file is private from its first byte, and appears whole or not at all.
void write_secret(const std::filesystem::path& file, const std::string& text);

/// A standing referee's own files, which only their owner may read. One referee holds a folder at
/// a time.
class DataFolder {
 public:
  /// Makes the folder if need be. Throws a Failure if another referee holds it.
  explicit DataFolder(std::filesystem::path path);
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;
  ~DataFolder();

  const std::filesystem::path& path() const { return path_; }

  /// Made at the first start and kept, so that its fingerprint stays the same.
  Identity identity() const;

  /// Lets `hannan admin` find this referee until it stops.
  void publish_admin_join(const Join& join) const;
  void publish_page_link(const std::string& link) const;

 private:
  std::filesystem::path path_;
  int lock_ = -1;
};

}  // namespace hannan::cli
