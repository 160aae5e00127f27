# Only the `sanitize` preset builds this. It is defined in every test build, for clang-tidy to read.
add_executable(fuzz games.cc main.cc messages.cc settings.cc)
target_link_libraries(fuzz PRIVATE hannan::support)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
