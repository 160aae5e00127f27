#include "hannan/text/number.h"

#include <charconv>
#include <cmath>

#include "hannan/text/error.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

template <class Number>
std::optional<Number> parse_all(std::string_view text) {
  Number value{};
  const char* begin = std::to_address(text.begin());
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(begin, end, value);
  if (error != std::errc{} || stop != end) {
    return std::nullopt;
  }
  return value;
}

std::optional<double> finite(std::optional<double> value) {
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<double> parse_decimal(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  return finite(parse_all<double>(text));
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  const auto slash = text.find('/');
  if (slash == std::string_view::npos) {
    return parse_decimal(text);
  }
  const auto numerator = parse_decimal(text.substr(0, slash));
  const auto denominator = parse_decimal(text.substr(slash + 1));
  if (!numerator || !denominator || *denominator <= 0) {
    return std::nullopt;
  }
  return finite(*numerator / *denominator);
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
  std::string digits(text);
  std::erase(digits, '_');
  if (const auto exact = parse_all<std::uint64_t>(digits)) {
    return exact;
  }
  // From 2^53 up, a double no longer tells neighbouring whole numbers apart.
  const auto value = parse_decimal(digits);
  if (!value || *value < 0 || *value >= 0x1p53 || *value != std::floor(*value)) {
    return std::nullopt;
  }
  return static_cast<std::uint64_t>(*value);
}

std::uint64_t require_count(std::string_view what, std::string_view text, std::uint64_t least,
                            std::uint64_t most) {
  const auto count = parse_count(text);
  if (!count || *count < least || *count > most) {
    throw InputError("{} must be a whole number from {} to {}, not {}", what, with_commas(least),
                     with_commas(most), quote(text));
  }
  return *count;
}

double require_number(std::string_view what, std::string_view text, double least, double most) {
  const auto value = parse_number(text);
  if (!value || *value < least || *value > most) {
    throw InputError("{} must be a number from {:g} to {:g}, not {}", what, least, most,
                     quote(text));
  }
  return *value;
}

std::string with_commas(std::uint64_t count) {
  return fmt::format("{}", fmt::group_digits(count));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string rounded(double value) {
  const double size = std::abs(value);
  if (size >= 1000 && size < 1e15) {
    return fmt::format("{:.0f}", value);
  }
  return size == 0 ? "0" : fmt::format("{:.4g}", value);
}

}  // namespace hannan
