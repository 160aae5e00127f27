#pragma once

#include <optional>
#include <string_view>

// A price as a spreadsheet shows it: `12.5`, `$1,000.00`, `1.000,00 €`, `1'000`.

namespace hannan {

/// The decimal mark that a price shows, if it shows one: `1,234` does not.
std::optional<char> decimal_mark_of(std::string_view cell);

/// Nothing if the cell is no number, or shows the other decimal mark.
std::optional<double> parse_price(std::string_view cell, char decimal_mark);

}  // namespace hannan
