#pragma once

#include <map>
#include <string_view>

namespace hannan {

using Assets = std::map<std::string_view, std::string_view>;

/// The text of each file under web/ by its path there, and Chart.js as `chart.js`. The build writes
/// the definition.
const Assets& web_assets();

}  // namespace hannan
