#pragma once

#include <string>
#include <string_view>

namespace hannan {

/// 128 secret bits, in hex.
std::string new_token();

/// What is kept in place of a token. Looking tokens up by digest gives a timing attack nothing.
std::string token_digest(std::string_view token);

}  // namespace hannan
