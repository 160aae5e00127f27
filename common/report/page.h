#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hannan {

/// What a page may connect to.
enum class Reach : std::uint8_t {
  kNothing,    ///< A report.
  kOwnOrigin,  ///< A live page, which fetches from the server that sent it.
};

/// A whole HTML document that needs no other file. It draws `json` with web/pages/`name`.js.
///
/// That script exports `page(root)`, which sets up inside an element and returns `draw(data)`. A
/// report calls `draw` once, and a live page again with each newer value. Scripts import each other
/// by their paths under web/, as in `from "hannan/dom.js"`, and a document holds those that its
/// page needs, with every style sheet. So a new page is a new file, and nothing else.
///
/// `json` must be valid, and may hold any text. The document's Content-Security-Policy lets only
/// its own scripts and styles run.
std::string page_html(std::string_view name, std::string_view json, Reach reach = Reach::kNothing);

}  // namespace hannan
