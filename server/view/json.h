#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

namespace hannan {

using Json = nlohmann::ordered_json;

inline Json number_or_null(std::optional<double> number) {
  return number ? Json(*number) : Json();
}

/// One line, with every digit that a number needs.
inline std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace hannan
