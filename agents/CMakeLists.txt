hannan_library(learn PUBLIC hannan::math HEADERS Eigen3::Eigen)
hannan_library(policy PUBLIC hannan::learn hannan::match)
hannan_library(claims PUBLIC hannan::policy)
hannan_library(client PUBLIC hannan::wire spdlog::spdlog)
