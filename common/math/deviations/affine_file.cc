#include <cstddef>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "hannan/math/deviations/families.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20U;
constexpr int kMaxDepth = 16;
constexpr std::size_t kMaxMapNameBytes = 200;

Json parse(const std::string& text) {
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > kMaxDepth) {
      throw InputError("lists nest more than {} deep", kMaxDepth);
    }
    return true;
  };
  try {
    return Json::parse(text, limit_depth, true, /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    // What stands before the first space is the library's code for the error.
    const std::string_view message = error.what();
    throw InputError("{}", printable(message.substr(message.find(' ') + 1, 300)));
  }
}

void require_list(const Json& value, std::string_view what) {
  if (!value.is_array() || value.empty()) {
    throw InputError("{} must be a list with something in it", what);
  }
}

// A fraction such as "1/3" has to be text in JSON.
double read_number(const Json& value, std::string_view what) {
  if (value.is_number()) {
    return value.get<double>();
  }
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  const auto number = parse_number(trim(text));
  if (!number) {
    throw InputError("{} has {}, which is not a number", what, quote(text));
  }
  return *number;
}

std::vector<double> read_numbers(const Json& list, const std::string& what) {
  std::vector<double> numbers;
  require_list(list, what);
  for (const Json& value : list) {
    numbers.push_back(read_number(value, what));
  }
  return numbers;
}

AffineMap read_map(const Json& object, std::size_t index) {
  const std::string place = fmt::format("map {}", index);
  AffineMap map{std::to_string(index), {}, {}};
  const std::vector<std::string> keys = {"name", "matrix", "offset"};
  if (!object.is_object()) {
    throw InputError(R"({} must be an object, such as {{"matrix": [[0, 1], [1, 0]]}})", place);
  }
  for (const auto& [typed, value] : object.items()) {
    const std::string& key = keys[require_name("key", keys, trim(typed))];
    if (key == "name") {
      const std::string name = value.is_string() ? value.get<std::string>() : value.dump();
      map.name = printable(name.substr(0, kMaxMapNameBytes));
    } else if (key == "offset") {
      map.offset = read_numbers(value, "the offset of " + place);
    } else {
      require_list(value, "the matrix of " + place);
      for (const Json& row : value) {
        map.matrix.push_back(read_numbers(row, "each matrix row of " + place));
      }
    }
  }
  if (map.matrix.empty() && map.offset.empty()) {
    throw InputError(R"({} needs a "matrix", an "offset" or both)", place);
  }
  return map;
}

/// Takes `{"maps": [...]}`, the bare list, or one bare map.
std::vector<AffineMap> read_maps(const Json& document) {
  if (document.is_object() && document.size() == 1 &&
      lower_case(document.begin().key()) == "maps") {
    require_list(document.front(), "\"maps\"");
    return read_maps(document.front());
  }
  if (!document.is_array()) {
    return {read_map(document, 0)};
  }
  std::vector<AffineMap> maps;
  for (const Json& object : document) {
    maps.push_back(read_map(object, maps.size()));
  }
  return maps;
}

}  // namespace

DeviationSet read_affine_maps(const std::filesystem::path& path, const ConvexSet& set) {
  const std::string label = printable(path.string());
  const std::string text = read_text(path, kMaxFileBytes);
  std::vector<AffineMap> maps;
  try {
    maps = read_maps(parse(text));
  } catch (const InputError& error) {
    throw InputError("{}: {}", label, error.what());
  }
  return affine_maps(label, set, maps);
}

}  // namespace hannan
