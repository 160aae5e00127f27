#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hannan {

/// Reads the whole of `text` as a finite number: `3`, `+1`, `.5`, `1.`, `1e+3` or `1/10`.
std::optional<double> parse_number(std::string_view text);

/// Reads the whole of `text` as a whole number from 0 up: `1000000`, `1_000_000` or `1e6`.
std::optional<std::uint64_t> parse_count(std::string_view text);

/// `parse_count`, or an InputError that names `what` and the range.
std::uint64_t require_count(std::string_view what, std::string_view text, std::uint64_t least,
                            std::uint64_t most);

/// `parse_number`, or an InputError that names `what` and the range.
double require_number(std::string_view what, std::string_view text, double least, double most);

/// `1234567` as `1,234,567`.
std::string with_commas(std::uint64_t count);

/// `count` with a regular noun: `1 round`, `2,000 rounds`.
std::string counted(std::uint64_t count, std::string_view noun);

/// Four significant digits for people to read, with no exponent between 0.0001 and 1e15.
std::string rounded(double value);

}  // namespace hannan
