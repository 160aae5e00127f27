#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace hannan {

enum class RegretKind : std::uint8_t { kExternal, kInternal, kSwap };

inline std::string to_string(RegretKind kind) {
  if (kind == RegretKind::kExternal) {
    return "external";
  }
  return kind == RegretKind::kInternal ? "internal" : "swap";
}

/// A theorem about an agent: with m actions and payoffs in [0, 1], the regret of its mixed
/// strategies after T rounds is at most `bound(m, T)`, whatever the others do.
struct Guarantee {
  RegretKind kind;
  std::string formula;
  std::function<double(double actions, double rounds)> bound;

  /// Whether it holds only on average over the agent's own draws. The formula then says so.
  bool in_expectation = false;
};

}  // namespace hannan
