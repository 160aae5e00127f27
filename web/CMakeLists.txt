file(
  GLOB_RECURSE files CONFIGURE_DEPENDS
  RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  *.css *.js *.txt)
list(REMOVE_ITEM files CMakeLists.txt)

set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedWeb.cmake)
set(source ${CMAKE_CURRENT_BINARY_DIR}/assets.cc)
add_custom_command(
  OUTPUT ${source}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${source} -DWEB=${CMAKE_CURRENT_SOURCE_DIR} "-DFILES=${files}"
          -DCHART_JS=${HANNAN_CHART_JS} -P ${script}
  DEPENDS ${files} ${HANNAN_CHART_JS} ${script}
  COMMENT "Embedding the pages"
  VERBATIM)

add_library(hannan_assets OBJECT ${source})
target_include_directories(hannan_assets PRIVATE ${PROJECT_BINARY_DIR}/include/report)
target_compile_options(hannan_assets PRIVATE -Wno-overlength-strings)
