#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "hannan/analysis/summary.h"
#include "hannan/text/command.h"

namespace hannan::cli {

using Json = nlohmann::ordered_json;

inline Json mixture_json(const std::vector<MapWeight>& mixture) {
  Json parts = Json::array();
  for (const MapWeight& part : mixture) {
    parts.push_back({{"map", part.map}, {"weight", part.weight}});
  }
  return parts;
}

inline Json number_or_null(std::optional<double> number) {
  return number ? Json(*number) : Json();
}

/// One line, with every digit that a number needs.
inline std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline void print_json(const Json& result) {
  print_result(json_text(result) + '\n');
}

}  // namespace hannan::cli
