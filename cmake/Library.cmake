# Gives a target every source under a folder. The folder's headers are included as
# "hannan/FOLDER/name.h", and only by targets that link to this one, so an include that runs against
# the layers does not compile.
function(hannan_sources target source_dir)
  cmake_path(GET source_dir FILENAME name)
  set(include_dir ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_dir}/hannan)
  file(CREATE_LINK ${source_dir} ${include_dir}/hannan/${name} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_dir}/*.cc ${source_dir}/*.h)
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${include_dir}>)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
endfunction()

# hannan_library(FOLDER [PUBLIC target...] [PRIVATE target...] [HEADERS target...]) makes the library
# hannan::FOLDER. HEADERS are private header-only libraries, which users of the installed one can lack.
function(hannan_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 links "" "" "PUBLIC;PRIVATE;HEADERS")
  list(TRANSFORM links_HEADERS REPLACE ".+" "$<BUILD_INTERFACE:\\0>")
  add_library(hannan_${folder} STATIC)
  add_library(hannan::${folder} ALIAS hannan_${folder})
  hannan_sources(hannan_${folder} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  target_link_libraries(
    hannan_${folder}
    PUBLIC ${links_PUBLIC}
    PRIVATE ${links_HEADERS} ${links_PRIVATE})
endfunction()
