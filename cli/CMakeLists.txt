add_executable(hannan)
hannan_sources(hannan ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hannan PRIVATE hannan::claims hannan::client hannan::report hannan::rpc
                                     hannan::sweep hannan::web)
set_target_properties(hannan PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
