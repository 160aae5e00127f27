# Only the `fuzz` preset builds these. They are defined in every test build, for clang-tidy to read.
add_custom_target(fuzzers)

foreach(reader nfg csv_game json_game)
  add_executable(fuzz_${reader} game_fuzzer.cc)
  target_compile_definitions(fuzz_${reader} PRIVATE HANNAN_READER=read_${reader})
  target_link_libraries(fuzz_${reader} PRIVATE hannan::game)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${reader})
endforeach()

# It needs to read the one source only once.
set_target_properties(fuzz_csv_game fuzz_json_game PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
