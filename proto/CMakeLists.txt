file(GLOB_RECURSE schemas CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.proto)

add_library(hannan_proto STATIC)
add_library(hannan::proto ALIAS hannan_proto)
target_include_directories(hannan_proto SYSTEM PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}>)
target_link_libraries(hannan_proto PUBLIC protobuf::libprotobuf gRPC::grpc++)
target_compile_options(hannan_proto PRIVATE -w $<$<CONFIG:Release>:-O2>)

foreach(schema ${schemas})
  string(REGEX REPLACE "proto$" "" stem ${schema})
  set(generated ${stem}pb.cc ${stem}pb.h ${stem}grpc.pb.cc ${stem}grpc.pb.h)
  add_custom_command(
    OUTPUT ${generated}
    COMMAND protobuf::protoc -I ${CMAKE_CURRENT_SOURCE_DIR} --cpp_out=. --grpc_out=.
            --plugin=protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin> ${schema}
    DEPENDS ${schemas}
    VERBATIM)
  list(APPEND all_generated ${generated})
endforeach()

add_custom_target(schemas DEPENDS ${all_generated})
target_sources(hannan_proto PRIVATE ${all_generated})
add_dependencies(hannan_proto schemas)
# Generated files reuse their private names.
set_target_properties(hannan_proto PROPERTIES UNITY_BUILD OFF)
