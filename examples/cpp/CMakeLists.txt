cmake_minimum_required(VERSION 3.25)
project(Copycat LANGUAGES CXX)

# Hannan's own build has the target already.
if(NOT TARGET hannan::client)
  find_package(Hannan 0.1 REQUIRED)
endif()

add_executable(copycat copycat.cc)
target_link_libraries(copycat PRIVATE hannan::client)
