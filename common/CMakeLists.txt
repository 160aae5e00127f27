hannan_library(text PUBLIC fmt::fmt PRIVATE CLI11::CLI11 utf8cpp ${CSV_LIBRARY})
hannan_library(math PUBLIC hannan::text PRIVATE Boost::headers Eigen3::Eigen OpenSSL::Crypto nlohmann_json::nlohmann_json)
hannan_library(game PUBLIC hannan::math PRIVATE nlohmann_json::nlohmann_json utf8cpp)
hannan_library(analysis PUBLIC hannan::game PRIVATE Eigen3::Eigen PkgConfig::Clp)
hannan_library(match PUBLIC hannan::analysis)
hannan_library(wire PUBLIC hannan::match hannan::proto PRIVATE absl::synchronization OpenSSL::Crypto)

set_source_files_properties(text/command.cc PROPERTIES COMPILE_DEFINITIONS HANNAN_VERSION="${PROJECT_VERSION}")
