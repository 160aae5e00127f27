#pragma once

#include "hannan/analysis/summary.h"
#include "hannan/text/command.h"
#include "hannan/view/json.h"

namespace hannan::cli {

inline Json mixture_json(const std::vector<MapWeight>& mixture) {
  Json parts = Json::array();
  for (const MapWeight& part : mixture) {
    parts.push_back({{"map", part.map}, {"weight", part.weight}});
  }
  return parts;
}

inline void print_json(const Json& result) {
  print_result(json_text(result) + '\n');
}

}  // namespace hannan::cli
