#include <cstddef>
#include <string>
#include <vector>

#include "hannan/math/deviations/families.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/json_value.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20U;
constexpr std::size_t kMaxMapNameBytes = 200;
constexpr JsonLimits kMapJsonLimits = {
    .depth = 16, .values = kMaxFileBytes, .magnitude = 1e100, .comments = true};

void require_items(const JsonValue& list) {
  if (list.size() == 0) {
    list.refuse("a list with something in it");
  }
}

std::vector<double> read_numbers(const JsonValue& list) {
  require_items(list);
  std::vector<double> numbers;
  list.append_numbers(numbers);
  return numbers;
}

AffineMap read_map(const JsonValue& object, std::size_t index) {
  object.allow_keys({"name", "matrix", "offset"});
  AffineMap map{std::to_string(index), {}, {}};
  if (const auto name = object.find("name")) {
    map.name = printable(name->text().substr(0, kMaxMapNameBytes));
  }
  if (const auto matrix = object.find_even_null("matrix")) {
    require_items(*matrix);
    for (std::size_t row = 0; row < matrix->size(); ++row) {
      map.matrix.push_back(read_numbers((*matrix)[row]));
    }
  }
  if (const auto offset = object.find_even_null("offset")) {
    map.offset = read_numbers(*offset);
  }
  if (map.matrix.empty() && map.offset.empty()) {
    throw InputError(R"({}: a map needs a "matrix", an "offset" or both)", object.place());
  }
  return map;
}

std::vector<AffineMap> read_list_of_maps(const JsonValue& list) {
  std::vector<AffineMap> maps(list.size());
  for (std::size_t index = 0; index < maps.size(); ++index) {
    maps[index] = read_map(list[index], index);
  }
  return maps;
}

/// Takes `{"maps": [...]}`, the bare list, or one bare map.
std::vector<AffineMap> read_maps(const JsonValue& root) {
  if (root.is_list()) {
    return read_list_of_maps(root);
  }
  if (const auto list = root.find("maps")) {
    root.allow_keys({"maps"});
    return read_list_of_maps(*list);
  }
  return {read_map(root, 0)};
}

}  // namespace

DeviationSet read_affine_maps(const std::filesystem::path& path, const ConvexSet& set) {
  const std::string label = printable(path.string());
  const JsonValue root = JsonValue::parse(label, read_text(path, kMaxFileBytes), kMapJsonLimits);
  return affine_maps(label, set, read_maps(root));
}

}  // namespace hannan
