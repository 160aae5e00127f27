#pragma once

#include <functional>
#include <memory>
#include <string>

#include "hannan/rpc/operations.h"
#include "hannan/text/error.h"

namespace hannan {

/// One call of a method that takes one message and returns one. Its pending operations own it.
template <class Request, class Response>
class UnaryCall : public std::enable_shared_from_this<UnaryCall<Request, Response>> {
 public:
  using Handle = std::shared_ptr<UnaryCall>;
  using Serve = std::function<void(const Handle&)>;

  /// Gives each call to `serve`, on the engine, which must see that it is answered or refused.
  /// `accept` is the service's `Request...` method.
  template <class Service, class Accept>
  static void accept_all(Operations& operations, Service& service, Accept accept,
                         const Serve& serve) {
    const auto call = std::make_shared<UnaryCall>(operations);
    void* const tag = operations.tag([&operations, &service, accept, serve, call](bool arrived) {
      if (arrived) {
        accept_all(operations, service, accept, serve);
        serve(call);
      }
    });
    (service.*accept)(&call->context_, &call->request_, &call->writer_, operations.queue(),
                      operations.queue(), tag);
  }

  explicit UnaryCall(Operations& operations) : operations_(operations) {}

  const Request& request() const { return request_; }
  std::string token() const { return bearer_token(context_); }

  /// Answers with what `respond` returns, or with the error that it throws.
  void answer(const std::function<Response(const Request&)>& respond) {
    try {
      const Response response = respond(request_);
      writer_.Finish(response, grpc::Status::OK, keep_alive());
    } catch (const InputError& error) {
      refuse(grpc::StatusCode::INVALID_ARGUMENT, error.what());
    } catch (const std::exception& error) {
      refuse(grpc::StatusCode::INTERNAL, error.what());
    }
  }

  void refuse(grpc::StatusCode code, const std::string& reason) {
    writer_.FinishWithError({code, reason}, keep_alive());
  }

 private:
  void* keep_alive() {
    return operations_.tag([self = this->shared_from_this()](bool /*ok*/) {});
  }

  Operations& operations_;
  grpc::ServerContext context_;
  Request request_;
  grpc::ServerAsyncResponseWriter<Response> writer_{&context_};
};

}  // namespace hannan
