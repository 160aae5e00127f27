#pragma once

#include <string_view>

#include "hannan/text/error.h"

namespace hannan {

/// The result of `step`, which knows nothing of files. Its InputError gets `place` in front.
template <class Step>
auto at_place(std::string_view place, Step step) {
  try {
    return step();
  } catch (const InputError& error) {
    throw InputError("{}: {}", place, error.what());
  }
}

}  // namespace hannan
