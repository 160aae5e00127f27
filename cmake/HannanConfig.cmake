# Read by find_package(Hannan). An agent links to hannan::client.

include(${CMAKE_CURRENT_LIST_DIR}/ClientDependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/HannanTargets.cmake)
