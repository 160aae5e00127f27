#include "hannan/text/json_value.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <nlohmann/json.hpp>

#include "hannan/text/number.h"
#include "hannan/text/place.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

using nlohmann::json;

/// Throws an InputError at bad syntax, at a repeated key and past a limit.
class JsonCheck final : public json::json_sax_t {
 public:
  JsonCheck(std::string_view source, std::string_view text, const JsonLimits& limits)
      : source_(source), text_(text), limits_(limits) {}

  bool null() override { return count_value(); }
  bool boolean(bool /*value*/) override { return count_value(); }
  bool number_integer(number_integer_t /*value*/) override { return count_value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count_value(); }
  bool number_float(double /*value*/, const string_t& /*text*/) override { return count_value(); }
  bool string(string_t& /*value*/) override { return count_value(); }
  bool binary(binary_t& /*value*/) override { return count_value(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (!keys_.back().insert(lower_case(name)).second) {
      throw InputError("{}: the key {} is given twice in one object", source_, quote(name));
    }
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const json::exception& error) override {
    // The library's message begins with an error code and, for bad syntax, a place of its own.
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash == std::string_view::npos ? cause.find(' ') + 1 : dash + 3);
    const auto line = 1 + std::ranges::count(text_.substr(0, position - 1), '\n');
    if (cause.starts_with("invalid literal")) {
      throw InputError(
          "{}:{}: this is not valid JSON: {} is neither a number nor in straight double quotes",
          source_, line, quote(word_at(position - 1)));
    }
    throw InputError("{}:{}: this is not valid JSON: {}", source_, line,
                     printable(cause.substr(0, 200)));
  }

 private:
  /// The word that has the byte at `index`, or ends just before it.
  std::string_view word_at(std::size_t index) const {
    constexpr std::string_view kBreaks = " \t\r\n,:[]{}";
    const std::string_view rest = text_.substr(text_.substr(0, index).find_last_of(kBreaks) + 1);
    return rest.substr(0, rest.find_first_of(kBreaks));
  }

  bool count_value() {
    if (++values_ > limits_.values) {
      throw InputError("{}: the file is over the size limit of {} values", source_,
                       with_commas(limits_.values));
    }
    return true;
  }

  bool open() {
    if (keys_.size() == limits_.depth) {
      throw InputError("{}: the nesting is over the limit of {} levels", source_, limits_.depth);
    }
    keys_.emplace_back();
    return count_value();
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  std::string_view source_;
  std::string_view text_;
  JsonLimits limits_;
  std::vector<std::set<std::string>> keys_;  // Of each list or object that is open.
  std::size_t values_ = 0;
};

std::optional<double> as_number(const json& value, double magnitude) {
  std::optional<double> number;
  if (value.is_number()) {
    number = value.get<double>();
  } else if (value.is_string()) {
    number = parse_number(trim(value.get_ref<const std::string&>()));
  }
  return number && std::abs(*number) <= magnitude ? number : std::nullopt;
}

std::string describe_json(const json& value) {
  if (value.is_array()) {
    return fmt::format("a list of {}", with_commas(value.size()));
  }
  if (value.is_object()) {
    return "an object";
  }
  return value.is_string() ? quote(value.get_ref<const std::string&>()) : value.dump();
}

}  // namespace

struct JsonValue::Document {
  Document(std::string_view name, std::string_view text, const JsonLimits& limits)
      : source(name),
        magnitude(limits.magnitude),
        root(json::parse(text, nullptr, /*allow_exceptions=*/true, limits.comments)) {}

  std::string source;
  double magnitude;
  json root;
};

JsonValue::JsonValue(std::shared_ptr<const Document> document, const json& value, std::string path)
    : document_(std::move(document)), value_(&value), path_(std::move(path)) {}

JsonValue JsonValue::parse(std::string_view source, std::string_view text,
                           const JsonLimits& limits) {
  JsonCheck check(source, text, limits);
  json::sax_parse(text, &check, json::input_format_t::json, /*strict=*/true, limits.comments);
  const auto document = std::make_shared<const Document>(source, text, limits);
  return {document, document->root, ""};
}

bool JsonValue::is_list() const {
  return value_->is_array();
}

std::size_t JsonValue::size() const {
  if (!is_list()) {
    refuse("a list");
  }
  return value_->size();
}

JsonValue JsonValue::operator[](std::size_t index) const {
  if (index >= size()) {
    refuse(fmt::format("a list of at least {}", index + 1));
  }
  return {document_, (*value_)[index], fmt::format("{}[{}]", path_, index)};
}

void JsonValue::allow_keys(const std::vector<std::string>& keys) const {
  if (!value_->is_object()) {
    refuse("an object with keys among " + listed(keys));
  }
  for (const auto& member : value_->get_ref<const json::object_t&>()) {
    at_place(place(), [&] { return require_name("key", keys, member.first); });
  }
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  const std::optional<JsonValue> member = find_even_null(key);
  return member && !member->value_->is_null() ? member : std::nullopt;
}

std::optional<JsonValue> JsonValue::find_even_null(std::string_view key) const {
  if (!value_->is_object()) {
    refuse("an object");
  }
  for (const auto& [name, member] : value_->get_ref<const json::object_t&>()) {
    if (lower_case(name) == key) {
      return JsonValue(document_, member,
                       fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key));
    }
  }
  return std::nullopt;
}

JsonValue JsonValue::at(std::string_view key) const {
  if (auto member = find(key)) {
    return *std::move(member);
  }
  throw InputError("{}: the key {} is missing", place(), quote(key));
}

std::string JsonValue::text() const {
  if (!is_text() && !value_->is_number()) {
    refuse("text");
  }
  return is_text() ? value_->get<std::string>() : value_->dump();
}

bool JsonValue::is_text() const {
  return value_->is_string();
}

std::size_t JsonValue::count(std::size_t least, std::size_t most) const {
  return require_count(place(), is_text() ? text() : describe_json(*value_), least, most);
}

double JsonValue::number() const {
  if (const auto found = as_number(*value_, document_->magnitude)) {
    return *found;
  }
  refuse(fmt::format(R"(a number such as 3, -0.5 or "1/3", within {:g} of zero)",
                     document_->magnitude));
}

void JsonValue::append_numbers(std::vector<double>& numbers) const {
  for (std::size_t index = 0; index < size(); ++index) {
    // A path is spelled out only for a value that is to be refused.
    const auto found = as_number((*value_)[index], document_->magnitude);
    numbers.push_back(found ? *found : (*this)[index].number());
  }
}

std::string JsonValue::place() const {
  return path_.empty() ? document_->source : fmt::format("{}: {}", document_->source, path_);
}

void JsonValue::refuse(std::string_view expected) const {
  throw InputError("{}: expected {}, found {}", place(), expected, describe_json(*value_));
}

}  // namespace hannan
