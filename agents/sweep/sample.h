#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <span>
#include <vector>

namespace hannan::sweep {

/// The least value, the tenth, the quartiles with the median, nine tenths and the greatest.
inline constexpr std::array kQuantiles = {0.0, 0.1, 0.25, 0.5, 0.75, 0.9, 1.0};

struct Statistics {
  double mean = 0;
  std::array<double, kQuantiles.size()> quantiles{};  ///< Linear between ranks, as NumPy's are.

  double median() const { return quantiles[3]; }
  std::array<double, 3> quartiles() const { return {quantiles[2], quantiles[3], quantiles[4]}; }
};

/// A table of numbers that gives each column's exact quantiles, in about a megabyte of memory for
/// any number of rows. Rows past that go to a scratch file, and a rank is found in a few passes
/// over its column, each of which narrows the range of values that it can have.
class Sample {
 public:
  Sample(std::size_t columns, std::filesystem::path scratch);

  void add(std::span<const double> row);

  /// There must be a row. A column with a NaN has a mean of NaN, and nothing else.
  Statistics describe(std::size_t column);

 private:
  /// The values from `least` to `most`, which have the ranks from `below` on.
  struct Window {
    double least = 0;
    double most = 0;
    std::uint64_t below = 0;
    std::uint64_t count = 0;
  };

  void spill();
  void scan(std::size_t column, const std::function<void(std::span<const double>)>& on_values);
  Window narrow(std::size_t column, const Window& window, std::uint64_t rank);
  double value_at(std::size_t column, Window window, std::uint64_t rank);

  std::size_t columns_;
  std::size_t block_rows_;
  std::uint64_t rows_ = 0;
  std::vector<std::vector<double>> block_;  ///< The rows since the last spill, by column.
  std::filesystem::path scratch_path_;
  std::fstream scratch_;
  std::vector<double> held_;  ///< The sorted values of the window that was loaded last.
  std::uint64_t held_below_ = 0;
};

}  // namespace hannan::sweep
