#pragma once

#include <string_view>

namespace hannan {

/// Hannan's own, such as `1.2.0`.
std::string_view version();

}  // namespace hannan
