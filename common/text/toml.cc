#include "hannan/text/toml.h"

#include <algorithm>
#include <tuple>

#include <toml++/toml.h>

#include "hannan/text/error.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

/// The parser recurses at each dot of a key, with no limit of its own.
constexpr std::ptrdiff_t kMaxDotsInLine = 5'000;

void refuse_endless_keys(std::string_view source, std::string_view text) {
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (std::ranges::count(line, '.') > kMaxDotsInLine) {
      throw InputError("{}:{}: the line is over the limit of {} dots; break a long list into lines",
                       source, number, kMaxDotsInLine);
    }
  }
}

TomlValue from_node(const toml::node& node, std::string_view key) {
  TomlValue value;
  value.line = node.source().begin.line;
  value.key = key;
  if (const auto* text = node.as_string()) {
    value.single = text->get();
  } else if (const auto* whole = node.as_integer()) {
    value.single = std::to_string(whole->get());
  } else if (const auto* number = node.as_floating_point()) {
    value.single = fmt::format("{}", number->get());
  } else if (const auto* flag = node.as_boolean()) {
    value.single = flag->get() ? "true" : "false";
  } else if (const auto* list = node.as_array()) {
    value.kind = TomlValue::Kind::kList;
    for (const toml::node& item : *list) {
      value.items.push_back(from_node(item, ""));
    }
  } else if (const auto* table = node.as_table()) {
    value.kind = TomlValue::Kind::kTable;
    for (const auto& [name, item] : *table) {
      value.items.push_back(from_node(item, name.str()));
    }
    std::ranges::sort(value.items, {},
                      [](const TomlValue& item) { return std::tie(item.line, item.key); });
  } else {
    value.kind = TomlValue::Kind::kDate;
  }
  return value;
}

}  // namespace

const std::string& TomlValue::text() const {
  if (kind != Kind::kSingle) {
    throw InputError("this setting takes a single word or number");
  }
  return single;
}

std::vector<std::string> TomlValue::texts() const {
  if (kind != Kind::kList) {
    return {text()};
  }
  std::vector<std::string> texts;
  std::ranges::transform(items, std::back_inserter(texts), &TomlValue::text);
  return texts;
}

TomlValue parse_toml(std::string_view source, std::string_view text) {
  refuse_endless_keys(source, text);
  try {
    return from_node(toml::parse(text), "");
  } catch (const toml::parse_error& error) {
    throw InputError(R"({}:{}: this is not TOML: {}. Words go in straight quotes, like "this")",
                     source, error.source().begin.line, printable(error.description()));
  }
}

}  // namespace hannan
