#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "hannan/sweep/plan.h"
#include "hannan/sweep/tables.h"

namespace hannan::cli {

/// Gathers the page of convergence curves. It holds the first cells, up to some megabytes of them.
class SweepReport {
 public:
  explicit SweepReport(const sweep::Plan& plan) : plan_(plan) {}

  void add(const sweep::CellSummary& summary);

  std::string html() const;

 private:
  const sweep::Plan& plan_;
  std::vector<std::string> cells_;  ///< As JSON, which is several times smaller than a tree.
  std::size_t bytes_ = 0;
  std::uint64_t failed_ = 0;
};

}  // namespace hannan::cli
