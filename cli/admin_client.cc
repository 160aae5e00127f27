#include "hannan/cli/admin_client.h"

#include <cstdlib>
#include <utility>

#include "hannan/cli/data_folder.h"
#include "hannan/text/error.h"

namespace hannan::cli {
namespace {

Join admin_join(const Given& given) {
  const std::string join = is_remote_referee(given) ? std::getenv("HANNAN_ADMIN")
                                                    : read_admin_join(data_path(given)).to_string();
  return Join::parse(join, given.text("--host"));
}

}  // namespace

bool is_remote_referee(const Given& given) {
  return std::getenv("HANNAN_ADMIN") != nullptr && !given.has("--data");
}

AdminClient::AdminClient(const Given& given)
    : connection_(admin_join(given)), stub_(connection_.channel()) {}

void AdminClient::require_ok(const grpc::Status& status) const {
  if (status.error_code() == grpc::StatusCode::INVALID_ARGUMENT) {
    throw InputError("{}", connection_.explain(status));
  }
  if (!status.ok()) {
    throw Failure("{}", connection_.explain(status));
  }
}

Command admin_subcommand(std::string name, std::string summary, const std::vector<Option>& options,
                         std::function<void(const Given&)> run) {
  const Option host{"--host", "HOST[:PORT]", "Use this address in place of the admin join's"};
  return {.name = std::move(name),
          .summary = std::move(summary),
          .options = with(options, {data_option(), host}),
          .run = std::move(run)};
}

}  // namespace hannan::cli
