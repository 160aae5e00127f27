#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

// SHA-256 hashes, in hexadecimal.

namespace hannan {

/// The hash of bytes that come in pieces.
class Sha256 {
 public:
  Sha256();

  void add(std::string_view bytes);
  std::string finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

std::string sha256(std::string_view bytes);

/// Throws an InputError if the file cannot be read.
std::string sha256_of_file(const std::filesystem::path& path);

}  // namespace hannan
