# The packages hannan and hannan-dev.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Hannan authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME hannan)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION science)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SHLIBDEPS ON)
# Without root certificates, gRPC makes no TLS connection, even to a pinned certificate.
set(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION
    "Hosts games for learning agents, and measures how near they come to equilibrium.")

# These provide what ClientDependencies.cmake looks for.
set(dev_depends
    "hannan (= ${PROJECT_VERSION})" coinor-libclp-dev libcsv-dev libfmt-dev libgrpc++-dev
    libprotobuf-dev libspdlog-dev libssl-dev libtomlplusplus-dev pkg-config protobuf-compiler-grpc)
list(JOIN dev_depends ", " CPACK_DEBIAN_DEV_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_DEV_PACKAGE_NAME hannan-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_DESCRIPTION "Headers, libraries and a CMake package for agents in C++.")

include(CPack)
