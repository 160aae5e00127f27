#include "hannan/client/connection.h"

#include <utility>

#include <fmt/format.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>

#include "hannan/text/words.h"
#include "hannan/wire/certificate.h"
#include "hannan/wire/limits.h"
#include "hannan/wire/runtime.h"

namespace hannan {
namespace {

namespace tls = grpc::experimental;

/// Accepts the one certificate that has a fingerprint.
class Pin final : public tls::ExternalCertificateVerifier {
 public:
  Pin(std::string expected, std::shared_ptr<std::atomic<bool>> refused)
      : expected_(std::move(expected)), refused_(std::move(refused)) {}

  bool Verify(tls::TlsCustomVerificationCheckRequest* request,
              std::function<void(grpc::Status)> /*later*/, grpc::Status* now) override {
    const grpc::string_ref pem = request->peer_cert();
    if (fingerprint({pem.data(), pem.size()}) != expected_) {
      *refused_ = true;
      *now = {grpc::StatusCode::UNAUTHENTICATED, "wrong certificate"};
    }
    return true;
  }

  void Cancel(tls::TlsCustomVerificationCheckRequest* /*request*/) override {}

 private:
  std::string expected_;
  std::shared_ptr<std::atomic<bool>> refused_;
};

std::shared_ptr<grpc::ChannelCredentials> credentials_for(
    const Join& join, const std::shared_ptr<std::atomic<bool>>& refused) {
  if (join.trust.empty()) {
    return grpc::InsecureChannelCredentials();
  }
  if (join.trust == Join::kTrustAuthorities) {
    return grpc::SslCredentials({});
  }
  // The fingerprint takes the place of both the chain of trust and the host's name.
  tls::TlsChannelCredentialsOptions options;
  options.set_verify_server_certs(false);
  options.set_check_call_host(false);
  options.set_certificate_verifier(Pin::Create<Pin>(join.trust, refused));
  return tls::TlsCredentials(options);
}

grpc::ChannelArguments channel_arguments() {
  grpc::ChannelArguments arguments;
  arguments.SetMaxReceiveMessageSize(static_cast<int>(kMaxBatchBytes));
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, static_cast<int>(kPingInterval.count()));
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, static_cast<int>(kPingTimeout.count()));
  arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  // A proxy set for the web would see a plain token, and could not reach a classroom.
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  // The caller reconnects, so no state is shared with earlier connections or kept for retries.
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
  return arguments;
}

/// Whether the referee chose this status, and wrote its message.
bool is_verdict(const grpc::Status& status) {
  const grpc::StatusCode code = status.error_code();
  return code == grpc::StatusCode::UNAUTHENTICATED || code == grpc::StatusCode::ABORTED ||
         code == grpc::StatusCode::INVALID_ARGUMENT;
}

}  // namespace

Connection::Connection(Join join)
    : join_(std::move(join)), wrong_certificate_(std::make_shared<std::atomic<bool>>(false)) {
  prepare_grpc();
  channel_ =
      grpc::CreateCustomChannel("dns:///" + join_.address.to_string(),
                                credentials_for(join_, wrong_certificate_), channel_arguments());
}

void Connection::authorize(grpc::ClientContext& context) const {
  context.AddMetadata("authorization", "Bearer " + join_.token);
}

bool Connection::may_pass(const grpc::Status& status) const {
  return !*wrong_certificate_ && !is_verdict(status) &&
         status.error_code() != grpc::StatusCode::RESOURCE_EXHAUSTED &&
         status.error_code() != grpc::StatusCode::UNIMPLEMENTED;
}

std::string Connection::explain(const grpc::Status& status) const {
  const std::string referee = "the referee at " + join_.address.to_string();
  if (*wrong_certificate_) {
    return referee +
           " does not have the certificate in the join string, so the token was not sent; ask the "
           "organiser for a current join string";
  }
  if (is_verdict(status)) {
    return printable(status.error_message());
  }
  if (status.error_code() == grpc::StatusCode::RESOURCE_EXHAUSTED) {
    return "a message was too large: " + printable(status.error_message());
  }
  if (status.error_code() == grpc::StatusCode::INTERNAL) {
    return referee + " failed: " + printable(status.error_message());
  }
  if (status.error_code() == grpc::StatusCode::UNIMPLEMENTED) {
    return referee + " does not offer this service; check the address";
  }
  return fmt::format(
      "{} did not answer; check that it is running, that this machine is on its network, and that "
      "the join string is whole{}",
      referee, join_.trust == Join::kTrustAuthorities ? " and its certificate trusted here" : "");
}

}  // namespace hannan
