hannan_library(host PUBLIC hannan::wire PRIVATE Boost::headers spdlog::spdlog Threads::Threads)
hannan_library(store PUBLIC hannan::wire PRIVATE SQLiteCpp Threads::Threads zstd::libzstd_shared)
hannan_library(tournament PUBLIC hannan::host hannan::store PRIVATE Boost::headers spdlog::spdlog)
hannan_library(rpc PUBLIC hannan::tournament PRIVATE gRPC::grpc++_reflection spdlog::spdlog)
