#include "hannan/rpc/server.h"

#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/resource_quota.h>

#include "grpc/health/v1/health.grpc.pb.h"
#include "hannan/rpc/admin_calls.h"
#include "hannan/rpc/own_address.h"
#include "hannan/rpc/play_call.h"
#include "hannan/rpc/unary_call.h"
#include "hannan/text/error.h"
#include "hannan/wire/limits.h"
#include "hannan/wire/runtime.h"

namespace hannan {
namespace {

using HealthService = grpc::health::v1::Health::AsyncService;

/// How long agents have to take in the end of their matches when the referee stops.
constexpr std::chrono::seconds kFarewell{2};

/// How long the calls that are then still open have to end by themselves.
constexpr std::chrono::milliseconds kLastWords{500};

constexpr int kMaxStreamsPerConnection = 16;

/// Only reflection takes a thread for a call.
constexpr int kMaxCallThreads = 6;

/// A connection that stalls in its handshake, or opens no stream, is dropped after this long.
constexpr std::chrono::milliseconds kLongestIdle{30'000};

std::shared_ptr<grpc::ServerCredentials> credentials_for(const Listener& listener) {
  if (!listener.identity) {
    if (!listener.bind.is_loopback()) {
      throw Failure("a referee off loopback needs a certificate");
    }
    return grpc::InsecureServerCredentials();
  }
  grpc::SslServerCredentialsOptions options;
  options.pem_key_cert_pairs = {{listener.identity->key, listener.identity->certificate}};
  return grpc::SslServerCredentials(options);
}

void set_limits(grpc::ServerBuilder& builder) {
  const auto set = [&](const char* name, auto value) {
    builder.AddChannelArgument(name, static_cast<int>(value));
  };
  // Or a second referee would silently share the port.
  set(GRPC_ARG_ALLOW_REUSEPORT, 0);
  set(GRPC_ARG_MAX_RECEIVE_MESSAGE_LENGTH, kMaxAnswerBytes);
  set(GRPC_ARG_MAX_CONCURRENT_STREAMS, kMaxStreamsPerConnection);
  // Or the window grows with a flood, and gRPC holds all that it lets in.
  set(GRPC_ARG_HTTP2_BDP_PROBE, 0);
  set(GRPC_ARG_SERVER_HANDSHAKE_TIMEOUT_MS, kLongestIdle.count());
  set(GRPC_ARG_MAX_CONNECTION_IDLE_MS, kLongestIdle.count());
  set(GRPC_ARG_KEEPALIVE_TIME_MS, kPingInterval.count());
  set(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, kPingTimeout.count());
  set(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  set(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS, kPingInterval.count() / 2);
  // A compressed message could grow far past the limit before it is measured.
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_DEFLATE, false);
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_GZIP, false);
  builder.SetResourceQuota(grpc::ResourceQuota().SetMaxThreads(kMaxCallThreads));
}

void accept_health_calls(HealthService& service, Operations& operations) {
  using grpc::health::v1::HealthCheckResponse;
  using Call = UnaryCall<grpc::health::v1::HealthCheckRequest, HealthCheckResponse>;
  Call::accept_all(operations, service, &HealthService::RequestCheck, [](const Call::Handle& call) {
    const std::string& name = call->request().service();
    if (!name.empty() && name != v1::RefereeService::service_full_name()) {
      call->refuse(grpc::StatusCode::NOT_FOUND, "the referee has no such service");
      return;
    }
    HealthCheckResponse response;
    response.set_status(HealthCheckResponse::SERVING);
    call->answer([&](const auto&) { return response; });
  });
}

}  // namespace

// In this order, the queue outlives the server and the services outlive both.
struct Server::Parts {
  v1::RefereeService::AsyncService referee;
  v1::AdminService::AsyncService admin;
  HealthService health;
  std::unique_ptr<Operations> operations;
  std::unique_ptr<grpc::Server> server;
};

Server::Server(Engine& engine, const Listener& listener,
               const std::optional<Administration>& administration)
    : engine_(engine) {
  // Port 0 stands for the one that is bound below.
  public_.address = Address::parse(listener.advertise, {listener.bind.host, 0});
  prepare_grpc();
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  parts_ = std::make_unique<Parts>();

  grpc::ServerBuilder builder;
  int port = 0;
  builder.AddListeningPort(listener.bind.to_string(), credentials_for(listener), &port);
  set_limits(builder);
  builder.RegisterService(&parts_->referee);
  builder.RegisterService(&parts_->health);
  if (administration) {
    builder.RegisterService(&parts_->admin);
  }
  parts_->operations = std::make_unique<Operations>(engine, builder.AddCompletionQueue());
  Operations& operations = *parts_->operations;
  parts_->server = builder.BuildAndStart();
  operations.start();
  if (!parts_->server) {
    throw Failure("cannot listen on {}: the port is taken, or the address is not this machine's",
                  listener.bind.to_string());
  }
  accept_play_calls(parts_->referee, operations);
  accept_health_calls(parts_->health, operations);
  if (administration) {
    accept_admin_calls(parts_->admin, operations, *administration,
                       [this](const std::string& token) { return join(token).to_string(); });
  }

  local_.address = {listener.bind.is_wildcard() ? "127.0.0.1" : listener.bind.host,
                    static_cast<std::uint16_t>(port)};
  local_.trust = listener.identity ? fingerprint(listener.identity->certificate) : "";
  public_.trust = listener.signed_by_authority ? Join::kTrustAuthorities : local_.trust;
  if (public_.address.is_wildcard()) {
    public_.address.host = own_address();
  }
  if (public_.address.port == 0) {
    public_.address.port = local_.address.port;
  }
}

Server::~Server() {
  Host& host = engine_.host();
  host.wind_up("the referee shut down");
  engine_.run_until([&] { return !host.has_guests(); }, Time::clock::now() + kFarewell);

  // Shutdown waits for every call to be freed, and calls are freed on the engine.
  engine_.run_beside(
      [&] { parts_->server->Shutdown(std::chrono::system_clock::now() + kLastWords); });
  engine_.run_until([&] { return parts_->operations->idle(); });
}

Join Server::join(const std::string& token) const {
  return {token, public_.address, public_.trust};
}

Join Server::local_join(const std::string& token) const {
  return {token, local_.address, local_.trust};
}

}  // namespace hannan
