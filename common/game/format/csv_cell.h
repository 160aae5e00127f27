#pragma once

#include <cstdint>
#include <string_view>

namespace hannan {

/// What a spreadsheet cell holds, as far as the cell alone can tell.
struct PayoffCell {
  enum class Kind : std::uint8_t {
    kText,    ///< A name, a mistake or nothing.
    kDigits,  ///< `1,000`, `1.2.3`: no name, and no one reading.
    kNumber,  ///< `3`, `-0.5`, `1/3`
    kPair,    ///< `(3, 1)`, `3;1`, `0,-2`, `(1,5; 4)`
    kEither,  ///< `1,5`: a pair, or one and a half.
  };

  Kind kind = Kind::kText;
  double first = 0;   ///< Of a pair.
  double second = 0;  ///< Of a pair.
  double number = 0;  ///< The cell as one number.

  bool is_text() const { return kind == Kind::kText; }
};

/// A comma before three digits may mark thousands, so it is never read as a decimal comma.
PayoffCell parse_payoff_cell(std::string_view cell);

}  // namespace hannan
