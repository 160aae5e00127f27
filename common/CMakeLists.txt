hannan_library(text PUBLIC fmt::fmt PRIVATE libcsv::csv tomlplusplus::tomlplusplus HEADERS CLI11::CLI11 nlohmann_json::nlohmann_json utf8cpp)
hannan_library(math PUBLIC hannan::text PRIVATE OpenSSL::Crypto HEADERS Boost::headers Eigen3::Eigen nlohmann_json::nlohmann_json)
hannan_library(game PUBLIC hannan::math HEADERS nlohmann_json::nlohmann_json utf8cpp)
hannan_library(analysis PUBLIC hannan::game PRIVATE PkgConfig::Clp HEADERS Eigen3::Eigen)
hannan_library(match PUBLIC hannan::analysis)
hannan_library(report PUBLIC hannan::match PRIVATE hannan_assets nlohmann_json::nlohmann_json OpenSSL::Crypto)
hannan_library(wire PUBLIC hannan::match hannan::proto PRIVATE absl::synchronization OpenSSL::Crypto)

set_source_files_properties(text/version.cc PROPERTIES COMPILE_DEFINITIONS HANNAN_VERSION="${PROJECT_VERSION}")
