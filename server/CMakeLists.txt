hannan_library(host PUBLIC hannan::wire PRIVATE Boost::headers spdlog::spdlog Threads::Threads)
hannan_library(rpc PUBLIC hannan::host PRIVATE gRPC::grpc++_reflection spdlog::spdlog)
