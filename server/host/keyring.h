#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "hannan/host/host.h"

namespace hannan {

/// Throws an InputError unless an entrant may have this name.
void check_entrant_name(const std::string& name);

/// The tokens of a standing referee's entrants. Each change is kept before it takes effect, so a
/// join string that has been shown always outlives the referee.
class Keyring {
 public:
  /// By name. A revoked token is empty.
  using Tokens = std::map<std::string, std::string>;

  /// Enrols everyone in `kept`. `keep` stores changes, and throws if it cannot.
  Keyring(Host& host, const Tokens& kept, std::function<void(const Tokens&)> keep);

  const Tokens& tokens() const { return tokens_; }

  /// Gives each name a new token. Throws an InputError, and then changes nothing.
  void issue(const std::vector<std::string>& names);

  void revoke(const std::string& name);

 private:
  void apply(const Tokens& changes);

  Host& host_;
  Tokens tokens_;
  std::function<void(const Tokens&)> keep_;
};

}  // namespace hannan
