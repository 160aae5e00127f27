#include "hannan/report/page.h"

#include <vector>

#include <fmt/ranges.h>
#include <openssl/evp.h>

#include "hannan/math/sha256.h"
#include "hannan/report/assets.h"

namespace hannan {
namespace {

constexpr std::string_view kDocument = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}';
  img-src data:; connect-src {reach}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Hannan</title>
<link rel="icon" href="data:,">
<style nonce="{nonce}">
{styles}</style>
</head>
<body>
<noscript>This page needs JavaScript to draw its figures.</noscript>
<script type="application/json" id="data">{data}</script>
<script nonce="{nonce}">
/*
{licence}*/
{chart}
</script>
<script nonce="{nonce}" type="importmap">{{"imports": {{
{imports}
}}}}</script>
<script nonce="{nonce}" type="module">
import {{ page }} from "hannan/{entry}";
page(document.body)(JSON.parse(document.getElementById("data").textContent));
</script>
</body>
</html>
)";

std::string to_base64(std::string_view text) {
  std::vector<unsigned char> digits(text.size() / 3 * 4 + 5);
  const auto* const bytes = reinterpret_cast<const unsigned char*>(text.data());
  const int length = EVP_EncodeBlock(digits.data(), bytes, static_cast<int>(text.size()));
  return {digits.begin(), digits.begin() + length};
}

/// The same value with no `<`, which in JSON stands only in strings, and could end the script.
std::string without_markup(std::string_view json) {
  std::string safe;
  safe.reserve(json.size());
  for (const char letter : json) {
    if (letter == '<') {
      safe += "\\u003c";
    } else {
      safe += letter;
    }
  }
  return safe;
}

/// Adds a script to `needed`, with all that it imports.
void gather_scripts(std::string_view path, Assets& needed) {
  static constexpr std::string_view kImport = " from \"hannan/";
  const std::string_view text = web_assets().at(path);
  if (!needed.emplace(path, text).second) {
    return;
  }
  for (std::size_t at = text.find(kImport); at != std::string_view::npos;
       at = text.find(kImport, at)) {
    at += kImport.size();
    gather_scripts(text.substr(at, text.find('"', at) - at), needed);
  }
}

std::string imports_for(std::string_view entry) {
  Assets needed;
  gather_scripts(entry, needed);
  std::vector<std::string> lines;
  for (const auto& [path, text] : needed) {
    lines.push_back(
        fmt::format(R"("hannan/{}": "data:text/javascript;base64,{}")", path, to_base64(text)));
  }
  return fmt::to_string(fmt::join(lines, ",\n"));
}

std::string all_styles() {
  std::string styles;
  for (const auto& [path, text] : web_assets()) {
    if (path.ends_with(".css")) {
      styles += text;
    }
  }
  return styles;
}

}  // namespace

std::string page_html(std::string_view name, std::string_view json, Reach reach) {
  const std::string entry = fmt::format("pages/{}.js", name);
  // No text in the data can know the nonce, since it is the data's own hash.
  return fmt::format(kDocument, fmt::arg("nonce", sha256(json)),
                     fmt::arg("reach", reach == Reach::kOwnOrigin ? "'self'" : "'none'"),
                     fmt::arg("styles", all_styles()), fmt::arg("data", without_markup(json)),
                     fmt::arg("licence", web_assets().at("chart-licence.txt")),
                     fmt::arg("chart", web_assets().at("chart.js")),
                     fmt::arg("imports", imports_for(entry)), fmt::arg("entry", entry));
}

}  // namespace hannan
