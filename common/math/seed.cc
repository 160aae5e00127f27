#include "hannan/math/seed.h"

#include <string>

#include <boost/endian/conversion.hpp>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include "hannan/text/error.h"

namespace hannan {

Seed Seed::from_number(std::uint64_t number) {
  return Seed{}.derive("run", number);
}

Seed Seed::secret() {
  Seed seed;
  if (RAND_bytes(seed.bytes.data(), sizeof seed.bytes) != 1) {
    throw Failure("the system gave no random bytes");
  }
  return seed;
}

Seed Seed::derive(std::string_view purpose, std::uint64_t index) const {
  std::string message(bytes.begin(), bytes.end());
  message += fmt::format("{} {}", purpose, index);
  Seed derived;
  SHA256(reinterpret_cast<const unsigned char*>(message.data()), message.size(),
         derived.bytes.data());
  return derived;
}

std::uint64_t Seed::word(std::size_t index) const {
  return boost::endian::load_little_u64(&bytes.at(8 * index));
}

std::vector<Seed> derive_each(std::span<const Seed> seeds, std::string_view purpose,
                              std::uint64_t index) {
  std::vector<Seed> derived;
  derived.reserve(seeds.size());
  for (const Seed& seed : seeds) {
    derived.push_back(seed.derive(purpose, index));
  }
  return derived;
}

}  // namespace hannan
