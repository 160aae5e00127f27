find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)

# Builds everything that the tests and benchmarks run.
add_custom_target(checks)

# Test code is compiled for a short build; the libraries under test keep their optimisation.
set(quick_build $<$<CONFIG:Release>:-O1>)

hannan_library(support PUBLIC hannan::claims hannan::sweep hannan::tournament spdlog::spdlog
               GTest::gtest GTest::gmock)
target_compile_options(hannan_support PRIVATE ${quick_build})

foreach(suite unit contract theorems simulation)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${suite}/*.cc)
  add_executable(${suite}_tests ${sources})
  target_link_libraries(${suite}_tests PRIVATE hannan::support GTest::gtest_main rapidcheck)
  target_compile_options(${suite}_tests PRIVATE ${quick_build})
  # Property tests take their seed from RC_PARAMS.
  add_test(NAME ${suite} COMMAND ${suite}_tests --gtest_brief=1)
  set_tests_properties(${suite} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
  add_dependencies(checks ${suite}_tests)
endforeach()

add_executable(bare_referee bench/bare_referee.cc)
target_link_libraries(bare_referee PRIVATE hannan::wire)
add_dependencies(checks bare_referee)

set_source_files_properties(
  contract/games_test.cc PROPERTIES COMPILE_DEFINITIONS
                                    HANNAN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

add_subdirectory(fuzz)
