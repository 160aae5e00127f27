# Run by the build: writes OUTPUT, the source file that defines what common/report/assets.h
# declares, from the FILES under the folder WEB and from CHART_JS.

function(append_asset name path)
  file(READ ${path} text)
  file(APPEND ${OUTPUT} "      {\"${name}\", R\"hannan_asset(${text})hannan_asset\"},\n")
endfunction()

file(WRITE ${OUTPUT} [[
#include "hannan/report/assets.h"

const hannan::Assets& hannan::web_assets() {
  static const Assets assets = {
]])
append_asset(chart.js ${CHART_JS})
foreach(name IN LISTS FILES)
  append_asset(${name} ${WEB}/${name})
endforeach()
file(APPEND ${OUTPUT} [[
  };
  return assets;
}
]])
