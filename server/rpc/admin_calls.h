#pragma once

#include <string>

#include "hannan/host/organiser.h"
#include "hannan/rpc/operations.h"
#include "hannan/v1/admin.grpc.pb.h"

namespace hannan {

/// Until the server shuts down, passes the calls that carry `token` to the organiser.
void accept_admin_calls(v1::AdminService::AsyncService& service, Operations& operations,
                        Organiser& organiser, const std::string& token,
                        const Organiser::JoinForToken& join_for_token);

}  // namespace hannan
