#include "hannan/host/token.h"

#include <fmt/format.h>

#include "hannan/math/seed.h"

namespace hannan {

std::string new_token() {
  const Seed secret = Seed::secret();
  return fmt::format("{:016x}{:016x}", secret.word(0), secret.word(1));
}

std::string token_digest(std::string_view token) {
  const Seed hash = Seed{}.derive(token);
  return {hash.bytes.begin(), hash.bytes.end()};
}

}  // namespace hannan
