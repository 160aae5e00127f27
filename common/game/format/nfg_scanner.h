#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hannan {

/// Splits an .nfg file into braces, commas, quoted text and words, and knows the line it is on.
class NfgScanner {
 public:
  NfgScanner(std::string_view source, std::string_view text) : source_(source), text_(text) {}

  bool at_end();
  bool next_is(char symbol);

  /// Steps over `symbol` if it is next.
  bool accept(char symbol);
  void expect(char symbol, std::string_view purpose);

  /// The next word or, if there is none, the next symbol. Empty at the end of the file.
  std::string_view word();

  /// Quoted text, in which `\"` is a quote and `&#235;` is a letter by its code point.
  std::string quoted(std::string_view purpose);

  /// `source:line` of the latest token. Costs a pass over the text, so it is for errors.
  std::string place() const;

  /// Throws an InputError that says what was `expected` and what was `found`.
  [[noreturn]] void refuse(std::string_view expected, std::string_view found) const;

 private:
  std::string_view source_;
  std::string_view text_;
  std::size_t position_ = 0;
  std::size_t token_start_ = 0;
};

}  // namespace hannan
