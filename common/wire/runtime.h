#pragma once

namespace hannan {

/// Sets up gRPC for this process. Call it before making a server or a channel.
void prepare_grpc();

}  // namespace hannan
