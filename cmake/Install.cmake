# Two components: `runtime` is the program with its manual, and `dev` is the libraries for agents.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/hannan)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Hannan)

# Libraries outside the system's folders, as in a conda environment, must still be found.
set_target_properties(hannan PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS hannan COMPONENT runtime)

# The program holds Chart.js and some static libraries. Of all its documents, a slim image keeps
# only `copyright`.
file(READ LICENSE own_licence)
file(READ web/chart-licence.txt chart_licence)
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${own_licence}\n${chart_licence}")
foreach(package libboost-dev libcli11-dev libeigen3-dev libsqlitecpp-dev libutfcpp-dev
                nlohmann-json3-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(READ /usr/share/doc/${package}/copyright notice)
    file(APPEND ${PROJECT_BINARY_DIR}/copyright "\n${package}\n\n${notice}")
  endif()
endforeach()
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${doc_dir} COMPONENT runtime)
install(FILES README.md CHANGELOG.md DESTINATION ${doc_dir} COMPONENT runtime)
install(DIRECTORY docs examples DESTINATION ${doc_dir} COMPONENT runtime
        REGEX "/(node_modules|__pycache__|\\.[^/]*)$" EXCLUDE)

function(hannan_install_library name header_dir)
  set_target_properties(hannan_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS hannan_${name} EXPORT HannanTargets COMPONENT dev
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${header_dir} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hannan COMPONENT dev
          FILES_MATCHING PATTERN *.h PATTERN *.inc)
endfunction()

hannan_install_library(proto ${PROJECT_BINARY_DIR}/proto/hannan/v1)
foreach(name text math game analysis match wire)
  hannan_install_library(${name} common/${name})
endforeach()
foreach(name learn policy client)
  hannan_install_library(${name} agents/${name})
endforeach()

# The learners are templates, and must round in a user's program as they do in ours.
target_compile_options(hannan_math INTERFACE $<INSTALL_INTERFACE:-ffp-contract=off>)

write_basic_package_version_file(HannanConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT HannanTargets NAMESPACE hannan:: DESTINATION ${package_dir} COMPONENT dev)
install(FILES cmake/HannanConfig.cmake cmake/ClientDependencies.cmake
              ${PROJECT_BINARY_DIR}/HannanConfigVersion.cmake
        DESTINATION ${package_dir} COMPONENT dev)

# A native build would crash on other machines, so it makes no package.
if(NOT HANNAN_NATIVE)
  include(${CMAKE_CURRENT_LIST_DIR}/Debian.cmake)
endif()
