#include "hannan/rpc/operations.h"

namespace hannan {
namespace {

struct Pending {
  Operations::Then then;
  bool ok = false;
};

}  // namespace

Operations::Operations(Engine& engine, std::unique_ptr<grpc::ServerCompletionQueue> queue)
    : engine_(engine), queue_(std::move(queue)) {}

Operations::~Operations() {
  queue_->Shutdown();
}

void Operations::start() {
  thread_ = std::jthread([this] {
    void* tag = nullptr;
    for (bool ok = false; queue_->Next(&tag, &ok);) {
      auto* pending = static_cast<Pending*>(tag);
      pending->ok = ok;
      engine_.post([this, pending] {
        const std::unique_ptr<Pending> owned(pending);
        --pending_;
        owned->then(owned->ok);
      });
    }
  });
}

void* Operations::tag(Then then) {
  ++pending_;
  return new Pending{std::move(then)};
}

std::string bearer_token(const grpc::ServerContext& context) {
  constexpr std::string_view kScheme = "Bearer ";
  const auto found = context.client_metadata().find("authorization");
  if (found == context.client_metadata().end()) {
    return "";
  }
  const std::string_view value(found->second.data(), found->second.size());
  return value.starts_with(kScheme) ? std::string(value.substr(kScheme.size())) : "";
}

}  // namespace hannan
