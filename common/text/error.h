#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace hannan {

/// Something that a user typed or supplied is wrong. The message gives the place, the cause and,
/// where there is one, the fix. Commands exit with 2 on this error and with 1 on any other.
class InputError : public std::runtime_error {
 public:
  template <class... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// The input was fine and the work failed: an agent died, a disk is full.
class Failure : public std::runtime_error {
 public:
  template <class... Args>
  explicit Failure(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace hannan
