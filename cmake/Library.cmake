# hannan_library(FOLDER [PUBLIC target...] [PRIVATE target...])
#
# Makes the library hannan::FOLDER from every source under FOLDER. Its headers are included as
# "hannan/FOLDER/name.h", and only by targets that link to it, so an include that runs against the
# layers does not compile.
function(hannan_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 links "" "" "PUBLIC;PRIVATE")
  cmake_path(ABSOLUTE_PATH folder NORMALIZE OUTPUT_VARIABLE source_dir)
  cmake_path(GET source_dir FILENAME name)

  set(include_dir ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_dir}/hannan)
  file(CREATE_LINK ${source_dir} ${include_dir}/hannan/${name} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_dir}/*.cc)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${source_dir}/*.h)
  add_library(hannan_${name} STATIC ${sources} ${headers})
  set_target_properties(hannan_${name} PROPERTIES LINKER_LANGUAGE CXX)
  add_library(hannan::${name} ALIAS hannan_${name})
  target_include_directories(hannan_${name} PUBLIC ${include_dir})
  target_compile_features(hannan_${name} PUBLIC cxx_std_20)
  target_link_libraries(
    hannan_${name}
    PUBLIC ${links_PUBLIC}
    PRIVATE ${links_PRIVATE})
endfunction()
