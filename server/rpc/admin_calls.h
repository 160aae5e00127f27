#pragma once

#include <string>

#include "hannan/host/organiser.h"
#include "hannan/rpc/operations.h"
#include "hannan/rpc/server.h"
#include "hannan/v1/admin.grpc.pb.h"

namespace hannan {

/// Until the server shuts down, serves the calls that carry the admin token.
void accept_admin_calls(v1::AdminService::AsyncService& service, Operations& operations,
                        const Administration& administration,
                        const Organiser::JoinForToken& join_for_token);

}  // namespace hannan
