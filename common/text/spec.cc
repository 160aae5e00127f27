#include "hannan/text/spec.h"

#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan {

std::string_view spec_name(std::string_view spec) {
  return trim(spec.substr(0, spec.find(':')));
}

Arguments::Arguments(const Listing& listing, std::string_view spec) : name_(listing.name) {
  std::vector<std::string> keys;
  keys.reserve(listing.parameters.size());
  for (const Parameter& parameter : listing.parameters) {
    keys.push_back(parameter.name);
  }

  const auto colon = spec.find(':');
  const std::string_view pairs = colon == std::string_view::npos ? "" : spec.substr(colon + 1);
  for (const std::string_view pair : split(pairs, ',')) {
    const auto equals = pair.find('=');
    if (equals == std::string_view::npos) {
      throw InputError("{}: {} is not of the form key=value; {}", name_, quote(pair),
                       keys.empty() ? "it takes no parameters" : "the keys are " + listed(keys));
    }
    const std::string& key =
        keys[require_name(name_ + " parameter", keys, trim(pair.substr(0, equals)))];
    if (!values_.emplace(key, trim(pair.substr(equals + 1))).second) {
      throw InputError("{} is given twice", place(key));
    }
  }

  for (const Parameter& parameter : listing.parameters) {
    if (!parameter.fallback.empty()) {
      values_.emplace(parameter.name, parameter.fallback);
    }
  }
}

const std::string& Arguments::text(const std::string& key) const {
  if (!has(key)) {
    throw InputError("{} needs a value; write {}:{}=...", place(key), name_, key);
  }
  return values_.at(key);
}

std::uint64_t Arguments::count(const std::string& key, std::uint64_t least,
                               std::uint64_t most) const {
  return require_count(place(key), text(key), least, most);
}

double Arguments::number(const std::string& key, double least, double most) const {
  return require_number(place(key), text(key), least, most);
}

bool Arguments::flag(const std::string& key) const {
  return choice(key, {"false", "true", "no", "yes", "0", "1"}) % 2 == 1;
}

std::size_t Arguments::choice(const std::string& key,
                              const std::vector<std::string>& choices) const {
  return require_name(fmt::format("{} {}", name_, key), choices, text(key));
}

std::string Arguments::place(const std::string& key) const {
  return fmt::format("{}: {}", name_, key);
}

}  // namespace hannan
