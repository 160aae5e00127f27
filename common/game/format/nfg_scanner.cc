#include "hannan/game/format/nfg_scanner.h"

#include <algorithm>

#include <utf8.h>

#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

bool is_space(char letter) {
  return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

bool is_symbol(char letter) {
  return letter == '{' || letter == '}' || letter == ',' || letter == '"';
}

/// `text` with each reference such as `&#235;` replaced by its letter.
std::string with_references_resolved(std::string_view text) {
  std::string resolved;
  while (!text.empty()) {
    const std::size_t end =
        text.starts_with("&#") ? text.substr(0, 10).find(';') : std::string_view::npos;
    const auto code =
        end == std::string_view::npos ? std::nullopt : parse_count(text.substr(2, end - 2));
    if (code && (*code < 0xD800 || (*code > 0xDFFF && *code <= 0x10FFFF))) {
      utf8::append(static_cast<char32_t>(*code), resolved);
      text.remove_prefix(end + 1);
    } else {
      resolved += text.front();
      text.remove_prefix(1);
    }
  }
  return resolved;
}

}  // namespace

bool NfgScanner::at_end() {
  while (position_ < text_.size() && is_space(text_[position_])) {
    ++position_;
  }
  return position_ == text_.size();
}

bool NfgScanner::next_is(char symbol) {
  return !at_end() && text_[position_] == symbol;
}

bool NfgScanner::accept(char symbol) {
  if (!next_is(symbol)) {
    return false;
  }
  token_start_ = position_++;
  return true;
}

void NfgScanner::expect(char symbol, std::string_view purpose) {
  if (!accept(symbol)) {
    refuse(fmt::format("{} {}", symbol, purpose), word());
  }
}

std::string_view NfgScanner::word() {
  if (at_end()) {
    return {};
  }
  token_start_ = position_++;
  if (!is_symbol(text_[token_start_])) {
    while (position_ < text_.size() && !is_space(text_[position_]) &&
           !is_symbol(text_[position_])) {
      ++position_;
    }
  }
  return text_.substr(token_start_, position_ - token_start_);
}

std::string NfgScanner::quoted(std::string_view purpose) {
  if (!accept('"')) {
    refuse(fmt::format("{} in quotes", purpose), word());
  }
  std::string text;
  while (position_ < text_.size() && text_[position_] != '"') {
    if (text_.substr(position_).starts_with("\\\"")) {
      ++position_;
    }
    text += text_[position_++];
  }
  if (position_ == text_.size()) {
    throw InputError("{}: the quote that opens {} is never closed", place(), purpose);
  }
  ++position_;
  return with_references_resolved(text);
}

std::string NfgScanner::place() const {
  return fmt::format("{}:{}", source_, 1 + std::ranges::count(text_.substr(0, token_start_), '\n'));
}

void NfgScanner::refuse(std::string_view expected, std::string_view found) const {
  throw InputError("{}: expected {}, found {}", place(), expected,
                   found.empty() ? "the end of the file" : quote(found));
}

}  // namespace hannan
