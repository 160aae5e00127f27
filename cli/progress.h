#pragma once

#include <cstdint>
#include <string>

namespace hannan::cli {

/// One line on standard error that is rewritten in place and finally erased. If standard error is
/// not a terminal, nothing is written.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  bool visible() const { return visible_; }

  /// Shows `[####    ] 1,200 of 5,000 rounds, DETAIL`.
  void show(std::uint64_t done, std::uint64_t total, const std::string& noun,
            const std::string& detail);

  void erase();

 private:
  bool visible_;
  bool shown_ = false;
};

}  // namespace hannan::cli
