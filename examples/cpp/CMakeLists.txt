add_executable(copycat copycat.cc)
target_link_libraries(copycat PRIVATE hannan::client)
set_target_properties(copycat PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
