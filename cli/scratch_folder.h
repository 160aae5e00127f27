#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "hannan/text/error.h"
#include "hannan/text/file.h"

namespace hannan::cli {

/// A folder that only its owner can read, and that is removed with all that is in it.
struct ScratchFolder {
  ScratchFolder() {
    if (!mkdtemp(path.data())) {
      throw Failure("cannot make a temporary folder: {}", last_system_error());
    }
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::string path = std::filesystem::temp_directory_path() / "hannan-XXXXXX";
};

}  // namespace hannan::cli
