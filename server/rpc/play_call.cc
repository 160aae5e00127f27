#include "hannan/rpc/play_call.h"

#include <memory>
#include <optional>

namespace hannan {
namespace {

/// How long a flooding client waits for each of its messages to be read.
constexpr std::chrono::milliseconds kFloodPause{50};

/// How long a client that does not read may hold up the end of its stream.
constexpr std::chrono::seconds kPartingGrace{2};

grpc::StatusCode status_code(Parting parting) {
  switch (parting) {
    case Parting::kDone:
      return grpc::StatusCode::OK;
    case Parting::kUnknownToken:
      return grpc::StatusCode::UNAUTHENTICATED;
    case Parting::kReplaced:
      return grpc::StatusCode::ABORTED;
    case Parting::kBadRequest:
      return grpc::StatusCode::INVALID_ARGUMENT;
    case Parting::kComeBack:
      break;
  }
  return grpc::StatusCode::UNAVAILABLE;
}

/// One stream. Its pending operations own it, and all of its code runs on the engine.
///
/// It holds at most one message each way: an answer that arrives while a batch is still being
/// written waits, and nothing more is read until then.
class PlayCall final : public Link, public std::enable_shared_from_this<PlayCall> {
 public:
  PlayCall(v1::RefereeService::AsyncService& service, Operations& operations)
      : service_(service), operations_(operations) {}

  void await_agent() {
    service_.RequestPlay(&context_, &stream_, operations_.queue(), operations_.queue(),
                         then(&PlayCall::on_arrival));
  }

  void send(const v1::PlayResponse& batch) override {
    writing_ = true;
    stream_.Write(batch, then(&PlayCall::on_written));
  }

  void close(Parting parting, const std::string& reason) override {
    finish({status_code(parting), reason});
  }

 private:
  void* then(void (PlayCall::*step)(bool)) {
    return operations_.tag([self = shared_from_this(), step](bool ok) { (*self.*step)(ok); });
  }

  Host& host() const { return operations_.engine().host(); }
  Time now() const { return operations_.engine().now(); }

  void on_arrival(bool arrived) {
    if (arrived) {
      accept_play_calls(service_, operations_);
      read_next(host().connect(*this, bearer_token(context_), now()));
    }
  }

  void read_next(bool at_once) {
    if (status_) {
      return;
    }
    if (at_once) {
      stream_.Read(&request_, then(&PlayCall::on_read));
      return;
    }
    request_ = {};
    operations_.engine().after(kFloodPause, [self = shared_from_this()] { self->read_next(true); });
  }

  void on_read(bool ok) {
    if (!ok) {
      // The client has gone or has stopped writing, and a status reaches only the latter.
      host().disconnect(*this);
      finish({grpc::StatusCode::INVALID_ARGUMENT,
              "the agent closed its side of the stream, or sent what is not a PlayRequest"});
    } else if (writing_) {
      has_request_ = true;
    } else {
      read_next(host().receive(*this, request_, now()));
    }
  }

  void on_written(bool /*ok*/) {
    writing_ = false;
    if (status_) {
      stream_.Finish(*status_, then(&PlayCall::on_finished));
    } else if (std::exchange(has_request_, false)) {
      on_read(true);
    }
  }

  void finish(const grpc::Status& status) {
    if (status_) {
      return;
    }
    status_ = status;
    if (!writing_) {
      stream_.Finish(status, then(&PlayCall::on_finished));
      return;
    }
    operations_.engine().after(kPartingGrace, [weak = weak_from_this()] {
      if (const auto self = weak.lock()) {
        self->context_.TryCancel();
      }
    });
  }

  void on_finished(bool /*ok*/) {}

  v1::RefereeService::AsyncService& service_;
  Operations& operations_;
  grpc::ServerContext context_;
  grpc::ServerAsyncReaderWriter<v1::PlayResponse, v1::PlayRequest> stream_{&context_};
  v1::PlayRequest request_;
  std::optional<grpc::Status> status_;
  bool writing_ = false;
  bool has_request_ = false;
};

}  // namespace

void accept_play_calls(v1::RefereeService::AsyncService& service, Operations& operations) {
  std::make_shared<PlayCall>(service, operations)->await_agent();
}

}  // namespace hannan
