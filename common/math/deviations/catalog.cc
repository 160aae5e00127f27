#include "hannan/math/deviations/catalog.h"

#include <filesystem>
#include <system_error>

#include "hannan/math/deviations/families.h"
#include "hannan/text/error.h"

namespace hannan {
namespace {

DeviationSet load_one(std::string_view name, const ConvexSet& set) {
  if (name.find_first_of("./") != std::string_view::npos) {
    return read_affine_maps(name, set);
  }
  if (name.find(':') != std::string_view::npos) {
    throw InputError("deviations take no parameters, as {} has", quote(name));
  }
  return find_entry("deviation set", deviation_catalog(), name).make(set);
}

}  // namespace

const std::vector<DeviationEntry>& deviation_catalog() {
  static const std::vector<DeviationEntry> catalog = {
      {{"constant", "Always play one vertex, corner or pole: external regret."}, constant_maps},
      {{"pairs", "Move one coordinate of a simplex onto another: internal regret."}, pair_maps},
      {{"identity", "Change nothing."}, identity_map},
      {{"nudge", "Step up or down one coordinate, staying in the set. Not linear."}, nudge_maps},
      {{"power", "Sharpen or flatten a point of a simplex. Not linear."}, power_maps},
  };
  return catalog;
}

DeviationSet load_deviations(std::string_view spec, const ConvexSet& set) {
  // A file's own name may have a plus in it.
  std::error_code ignored;
  if (spec.find('+') == std::string_view::npos || std::filesystem::exists(spec, ignored)) {
    return load_one(trim(spec), set);
  }
  const std::vector<std::string_view> names = split(spec, '+');
  DeviationSet joined = load_one(names[0], set);
  for (const std::string_view name : std::span(names).subspan(1)) {
    joined = joined + load_one(name, set);
  }
  return joined;
}

}  // namespace hannan
