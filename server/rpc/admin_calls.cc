#include "hannan/rpc/admin_calls.h"

#include <future>
#include <memory>

#include "hannan/host/token.h"
#include "hannan/rpc/unary_call.h"

namespace hannan {
namespace {

using AdminService = v1::AdminService::AsyncService;

/// Accepts calls, and passes on those that carry the admin token.
struct Gate {
  AdminService& service;
  Operations& operations;
  std::string digest;

  template <class Call, class Accept>
  void serve(Accept accept, const std::function<void(const std::shared_ptr<Call>&)>& serve_call) const {
    Call::accept_all(operations, service, accept,
                     [expected = digest, serve_call](const auto& call) {
                       if (token_digest(call->token()) == expected) {
                         serve_call(call);
                       } else {
                         call->refuse(grpc::StatusCode::UNAUTHENTICATED,
                                      "that is not this referee's admin token");
                       }
                     });
  }

  template <class Request, class Response, class Accept>
  void answer(Accept accept, const std::function<Response(const Request&)>& respond) const {
    serve<UnaryCall<Request, Response>>(accept,
                                        [respond](const auto& call) { call->answer(respond); });
  }
};

void accept_get_match(const Gate& gate, Organiser& organiser) {
  using Call = UnaryCall<v1::GetMatchRequest, v1::GetMatchResponse>;
  gate.serve<Call>(&AdminService::RequestGetMatch, [&organiser](const Call::Handle& call) {
    organiser.await_end(call->request(), [&organiser, call] {
      call->answer(std::bind_front(&Organiser::get_match, &organiser));
    });
  });
}

void accept_start_matches(const Gate& gate, Organiser& organiser) {
  using Call = UnaryCall<v1::StartMatchesRequest, v1::StartMatchesResponse>;
  Engine& engine = gate.operations.engine();
  const auto prepare_and_start = [&engine, &organiser](const Call::Handle& call) {
    // The task keeps what was prepared, or the error, for the engine's thread.
    const auto task = std::make_shared<std::packaged_task<PreparedMatches()>>(
        [&organiser, call] { return organiser.prepare(call->request()); });
    (*task)();
    engine.post([&organiser, call, task] {
      call->answer([&](const auto&) { return organiser.start(task->get_future().get()); });
    });
  };
  gate.serve<Call>(&AdminService::RequestStartMatches,
                   [&engine, prepare_and_start](const Call::Handle& call) {
                     engine.offload(std::bind_front(prepare_and_start, call));
                   });
}

}  // namespace

void accept_admin_calls(AdminService& service, Operations& operations, Organiser& organiser,
                        const std::string& token, const Organiser::JoinForToken& join_for_token) {
  const Gate gate{service, operations, token_digest(token)};
  gate.answer<v1::IssueJoinsRequest, v1::IssueJoinsResponse>(
      &AdminService::RequestIssueJoins,
      std::bind_front(&Organiser::issue_joins, &organiser, join_for_token));
  gate.answer<v1::RevokeJoinRequest, v1::RevokeJoinResponse>(
      &AdminService::RequestRevokeJoin, std::bind_front(&Organiser::revoke_join, &organiser));
  gate.answer<v1::CancelMatchRequest, v1::CancelMatchResponse>(
      &AdminService::RequestCancelMatch, std::bind_front(&Organiser::cancel_match, &organiser));
  gate.answer<v1::GetOverviewRequest, v1::GetOverviewResponse>(
      &AdminService::RequestGetOverview, std::bind_front(&Organiser::get_overview, &organiser));
  accept_get_match(gate, organiser);
  accept_start_matches(gate, organiser);
}

}  // namespace hannan
