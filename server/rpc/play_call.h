#pragma once

#include "hannan/rpc/operations.h"
#include "hannan/v1/referee.grpc.pb.h"

namespace hannan {

/// Accepts agents' streams until the server shuts down, and gives each to the host as a `Link`.
void accept_play_calls(v1::RefereeService::AsyncService& service, Operations& operations);

}  // namespace hannan
