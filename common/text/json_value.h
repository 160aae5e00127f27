#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace hannan {

/// What a kind of JSON file may hold.
struct JsonLimits {
  std::size_t depth = 0;
  std::size_t values = 0;  ///< Numbers, strings, lists and objects.
  double magnitude = 0;    ///< Of a number.
  bool comments = false;
};

/// A value in a JSON file that knows its place. Whatever is not of the type asked for is an
/// InputError such as `g.json: players[0].name: expected text, found a list`.
class JsonValue {
 public:
  /// Checks the limits on nesting and size in a first pass, which builds nothing.
  static JsonValue parse(std::string_view source, std::string_view text, const JsonLimits& limits);

  bool is_list() const;

  /// Of a list.
  std::size_t size() const;
  JsonValue operator[](std::size_t index) const;

  /// Of an object. Keys match in any letter case, and a null counts as absent.
  void allow_keys(const std::vector<std::string>& keys) const;
  std::optional<JsonValue> find(std::string_view key) const;
  JsonValue at(std::string_view key) const;

  /// For a number with a default. A null there is how programs write NaN, and must be refused.
  std::optional<JsonValue> find_even_null(std::string_view key) const;

  /// A string, or a number as written.
  std::string text() const;
  bool is_text() const;
  std::size_t count(std::size_t least, std::size_t most) const;

  /// A number, or a string such as "1/3".
  double number() const;

  /// Appends those in a list.
  void append_numbers(std::vector<double>& numbers) const;

  /// The file and the path to this value, to begin a message.
  std::string place() const;
  [[noreturn]] void refuse(std::string_view expected) const;

 private:
  struct Document;

  JsonValue(std::shared_ptr<const Document> document, const nlohmann::json& value,
            std::string path);

  std::shared_ptr<const Document> document_;
  const nlohmann::json* value_;
  std::string path_;
};

}  // namespace hannan
