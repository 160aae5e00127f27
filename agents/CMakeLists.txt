hannan_library(learn PUBLIC hannan::math HEADERS Eigen3::Eigen)
hannan_library(policy PUBLIC hannan::learn hannan::match)
hannan_library(claims PUBLIC hannan::policy)
hannan_library(client PUBLIC hannan::wire spdlog::spdlog)
hannan_library(sweep PUBLIC hannan::policy PRIVATE OpenSSL::Crypto Threads::Threads ZLIB::ZLIB)

set_source_files_properties(sweep/manifest.cc PROPERTIES COMPILE_DEFINITIONS HANNAN_VERSION="${PROJECT_VERSION}")
