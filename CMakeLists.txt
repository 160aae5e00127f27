cmake_minimum_required(VERSION 3.25)
project(
  Hannan
  VERSION 0.1.0
  DESCRIPTION "A referee for repeated games"
  LANGUAGES C CXX)

option(HANNAN_NATIVE "Use this machine's whole instruction set" OFF)
option(HANNAN_TESTS "Define the tests and benchmarks, built by the target `checks`" OFF)
option(HANNAN_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Library.cmake)

add_subdirectory(proto)
add_subdirectory(web)
add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(agents)
add_subdirectory(cli)
add_subdirectory(examples/cpp)
set_target_properties(copycat PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()

if(HANNAN_TESTS)
  enable_testing()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
