#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hannan/text/words.h"

// Games and agents are named by specs, `name[:key=value,...]`, and looked up in catalogs.

namespace hannan {

struct Parameter {
  std::string name;
  std::string fallback;  ///< The default, as a user would type it. Empty if there is none.
  std::string meaning;
};

/// What `hannan list` shows of a catalog entry.
struct Listing {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters = {};
};

/// The parameter values in a spec. Every failure is an InputError that names the parameter.
class Arguments {
 public:
  /// Refuses keys that `listing` does not declare, and fills in its defaults.
  Arguments(const Listing& listing, std::string_view spec);

  /// Whether the parameter has a value, given or by default.
  bool has(const std::string& key) const { return values_.contains(key); }

  const std::string& text(const std::string& key) const;
  std::uint64_t count(const std::string& key, std::uint64_t least, std::uint64_t most) const;
  double number(const std::string& key, double least, double most) const;
  bool flag(const std::string& key) const;

  /// The index of the value among `choices`.
  std::size_t choice(const std::string& key, const std::vector<std::string>& choices) const;

  /// `name: key`, to begin a message about a parameter.
  std::string place(const std::string& key) const;

 private:
  std::string name_;
  std::map<std::string, std::string> values_;
};

/// The part of a spec before its colon.
std::string_view spec_name(std::string_view spec);

/// The entry that `spec` names, among entries with a `listing`. Throws an InputError that suggests
/// the nearest name.
template <class Entry>
const Entry& find_entry(std::string_view kind, const std::vector<Entry>& catalog,
                        std::string_view spec) {
  std::vector<std::string> names;
  names.reserve(catalog.size());
  for (const Entry& entry : catalog) {
    names.push_back(entry.listing.name);
  }
  return catalog[require_name(kind, names, spec_name(spec))];
}

}  // namespace hannan
