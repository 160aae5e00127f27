#include "hannan/host/keyring.h"

#include <utility>

#include <spdlog/spdlog.h>

#include "hannan/host/house.h"
#include "hannan/host/token.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

constexpr std::size_t kMaxEntrants = 100'000;
constexpr std::size_t kMaxEntrantNameBytes = 200;

}  // namespace

void check_entrant_name(const std::string& name) {
  if (name.empty() || name.size() > kMaxEntrantNameBytes || trim(printable(name)) != name) {
    throw InputError("{} cannot be a name, which is 1 to {} bytes of text with no space at an end",
                     quote(name), kMaxEntrantNameBytes);
  }
  if (House::spec_in(name)) {
    throw InputError("{} cannot be a name, since it means a house agent", quote(name));
  }
}

Keyring::Keyring(Host& host, const Tokens& kept, std::function<void(const Tokens&)> keep)
    : host_(host), keep_(std::move(keep)) {
  apply(kept);
}

void Keyring::issue(const std::vector<std::string>& names) {
  Tokens changes;
  for (const std::string& name : names) {
    check_entrant_name(name);
    if (!changes.try_emplace(name, new_token()).second) {
      throw InputError("{} is named twice", quote(name));
    }
  }
  if (tokens_.size() + changes.size() > kMaxEntrants) {
    throw InputError("a referee holds at most {} entrants", with_commas(kMaxEntrants));
  }
  keep_(changes);
  apply(changes);
}

void Keyring::revoke(const std::string& name) {
  const Tokens changes = {{host_.entrant(name).name(), ""}};
  keep_(changes);
  apply(changes);
  spdlog::info("revoked the join string of {}", changes.begin()->first);
}

void Keyring::apply(const Tokens& changes) {
  for (const auto& [name, token] : changes) {
    tokens_[name] = token;
    if (token.empty()) {
      host_.revoke(host_.enroll(name));
    } else {
      host_.grant(host_.enroll(name), token);
    }
  }
}

}  // namespace hannan
