#pragma once

#include <string>
#include <vector>

#include "hannan/client/connection.h"
#include "hannan/text/command.h"
#include "hannan/v1/admin.grpc.pb.h"

// What the subcommands of `hannan admin` share.

namespace hannan::cli {

using AdminStub = v1::AdminService::Stub;

/// Whether the referee is the one in HANNAN_ADMIN, and not the data folder's.
bool is_remote_referee(const Given& given);

/// Calls the referee that `--data` or HANNAN_ADMIN names. Its refusals become InputErrors.
class AdminClient {
 public:
  explicit AdminClient(const Given& given);

  template <class Request, class Response>
  Response call(grpc::Status (AdminStub::*method)(grpc::ClientContext*, const Request&, Response*),
                const Request& request) {
    grpc::ClientContext context;
    connection_.authorize(context);
    Response response;
    require_ok((stub_.*method)(&context, request, &response));
    return response;
  }

 private:
  void require_ok(const grpc::Status& status) const;

  Connection connection_;
  AdminStub stub_;
};

/// A command with these options, and with those that find the referee.
Command admin_subcommand(std::string name, std::string summary, const std::vector<Option>& options,
                         std::function<void(const Given&)> run);

Command admin_tournament_command();

}  // namespace hannan::cli
