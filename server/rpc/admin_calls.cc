#include "hannan/rpc/admin_calls.h"

#include <future>
#include <memory>

#include "hannan/host/token.h"
#include "hannan/text/error.h"

namespace hannan {
namespace {

using AdminService = v1::AdminService::AsyncService;

struct Office {
  AdminService& service;
  Operations& operations;
  std::string token_digest;
};

/// One call of one method. Its pending operations own it.
template <class Request, class Response>
class AdminCall {
 public:
  using Handle = std::shared_ptr<AdminCall>;
  using Accept = void (AdminService::*)(grpc::ServerContext*, Request*,
                                        grpc::ServerAsyncResponseWriter<Response>*,
                                        grpc::CompletionQueue*, grpc::ServerCompletionQueue*,
                                        void*);
  using Serve = std::function<void(const Handle&)>;

  /// `serve` gets each authorised call, and must see that it is answered.
  static void accept_all(const Office& office, Accept accept, const Serve& serve) {
    const auto call = std::make_shared<AdminCall>(office.operations);
    void* const tag = office.operations.tag([=](bool arrived) {
      if (!arrived) {
        return;
      }
      accept_all(office, accept, serve);
      if (token_digest(bearer_token(call->context_)) == office.token_digest) {
        serve(call);
      } else {
        refuse(call, grpc::StatusCode::UNAUTHENTICATED, "that is not this referee's admin token");
      }
    });
    grpc::ServerCompletionQueue* const queue = office.operations.queue();
    (office.service.*accept)(&call->context_, &call->request_, &call->writer_, queue, queue, tag);
  }

  /// Answers with what `respond` returns, or with the error that it throws.
  static void answer(const Handle& call, const std::function<Response(const Request&)>& respond) {
    try {
      const Response response = respond(call->request_);
      call->writer_.Finish(response, grpc::Status::OK, keep(call));
    } catch (const InputError& error) {
      refuse(call, grpc::StatusCode::INVALID_ARGUMENT, error.what());
    } catch (const std::exception& error) {
      refuse(call, grpc::StatusCode::INTERNAL, error.what());
    }
  }

  explicit AdminCall(Operations& operations) : operations_(operations) {}

  const Request& request() const { return request_; }

 private:
  static void* keep(const Handle& call) {
    return call->operations_.tag([call](bool /*ok*/) {});
  }

  static void refuse(const Handle& call, grpc::StatusCode code, const std::string& reason) {
    call->writer_.FinishWithError({code, reason}, keep(call));
  }

  Operations& operations_;
  grpc::ServerContext context_;
  Request request_;
  grpc::ServerAsyncResponseWriter<Response> writer_{&context_};
};

template <class Request, class Response>
void accept_quick(const Office& office, typename AdminCall<Request, Response>::Accept accept,
                  const std::function<Response(const Request&)>& respond) {
  using Call = AdminCall<Request, Response>;
  Call::accept_all(office, accept, [respond](const auto& call) { Call::answer(call, respond); });
}

void accept_get_match(const Office& office, Organiser& organiser) {
  using Call = AdminCall<v1::GetMatchRequest, v1::GetMatchResponse>;
  Call::accept_all(office, &AdminService::RequestGetMatch, [&organiser](const Call::Handle& call) {
    organiser.await_end(call->request(), [&organiser, call] {
      Call::answer(call, std::bind_front(&Organiser::get_match, &organiser));
    });
  });
}

void accept_start_matches(const Office& office, Organiser& organiser) {
  using Call = AdminCall<v1::StartMatchesRequest, v1::StartMatchesResponse>;
  Engine& engine = office.operations.engine();
  const auto prepare_and_start = [&engine, &organiser](const Call::Handle& call) {
    // The task keeps what was prepared, or the error, for the engine's thread.
    const auto task = std::make_shared<std::packaged_task<PreparedMatches()>>(
        [&organiser, call] { return organiser.prepare(call->request()); });
    (*task)();
    engine.post([&organiser, call, task] {
      Call::answer(call, [&](const auto&) { return organiser.start(task->get_future().get()); });
    });
  };
  Call::accept_all(office, &AdminService::RequestStartMatches,
                   [&engine, prepare_and_start](const Call::Handle& call) {
                     engine.offload(std::bind_front(prepare_and_start, call));
                   });
}

}  // namespace

void accept_admin_calls(AdminService& service, Operations& operations, Organiser& organiser,
                        const std::string& token, const Organiser::JoinForToken& join_for_token) {
  const Office office{service, operations, token_digest(token)};
  accept_quick<v1::IssueJoinsRequest, v1::IssueJoinsResponse>(
      office, &AdminService::RequestIssueJoins,
      std::bind_front(&Organiser::issue_joins, &organiser, join_for_token));
  accept_quick<v1::RevokeJoinRequest, v1::RevokeJoinResponse>(
      office, &AdminService::RequestRevokeJoin,
      std::bind_front(&Organiser::revoke_join, &organiser));
  accept_quick<v1::CancelMatchRequest, v1::CancelMatchResponse>(
      office, &AdminService::RequestCancelMatch,
      std::bind_front(&Organiser::cancel_match, &organiser));
  accept_quick<v1::GetOverviewRequest, v1::GetOverviewResponse>(
      office, &AdminService::RequestGetOverview,
      std::bind_front(&Organiser::get_overview, &organiser));
  accept_get_match(office, organiser);
  accept_start_matches(office, organiser);
}

}  // namespace hannan
