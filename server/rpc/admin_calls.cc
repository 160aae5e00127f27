#include "hannan/rpc/admin_calls.h"

#include <future>
#include <memory>

#include "hannan/host/token.h"
#include "hannan/rpc/unary_call.h"
#include "hannan/tournament/director.h"

namespace hannan {
namespace {

using AdminService = v1::AdminService::AsyncService;

/// Accepts calls, and passes on those that carry the admin token.
struct Gate {
  AdminService& service;
  Operations& operations;
  std::string digest;

  template <class Call, class Accept>
  void serve(Accept accept,
             const std::function<void(const std::shared_ptr<Call>&)>& serve_call) const {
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

/// Serves a method whose first half is slow, and runs beside the engine.
template <class Request, class Response, class Accept, class Prepare, class Respond>
void accept_in_halves(const Gate& gate, Accept accept, Prepare prepare, Respond respond) {
  Engine& engine = gate.operations.engine();
  const auto both_halves = [&engine, prepare, respond](const auto& call) {
    // The task keeps what was prepared, or the error, for the engine's thread.
    using Task = std::packaged_task<std::invoke_result_t<Prepare, Request>(const Request&)>;
    const auto task = std::make_shared<Task>(prepare);
    (*task)(call->request());
    engine.post([respond, call, task] {
      call->answer(
          [&](const Request& request) { return respond(request, task->get_future().get()); });
    });
  };
  gate.serve<UnaryCall<Request, Response>>(accept, [&engine, both_halves](const auto& call) {
    engine.offload(std::bind_front(both_halves, call));
  });
}

void accept_tournament_calls(const Gate& gate, Director& director,
                             const Organiser::JoinForToken& join_for_token) {
  accept_in_halves<v1::OpenTournamentRequest, v1::OpenTournamentResponse>(
      gate, &AdminService::RequestOpenTournament,
      [&director](const v1::OpenTournamentRequest& request) {
        return director.prepare(request.path());
      },
      [&director, join_for_token](const v1::OpenTournamentRequest& request, Settings settings) {
        v1::OpenTournamentResponse response;
        *response.mutable_status() = director.open(std::move(settings), request.again()).status();
        for (const auto& [name, token] : director.roster_tokens()) {
          response.add_names(name);
          response.add_joins(join_for_token(token));
        }
        return response;
      });
  gate.answer<v1::DirectTournamentRequest, v1::DirectTournamentResponse>(
      &AdminService::RequestDirectTournament, std::bind_front(&Director::direct, &director));
}

}  // namespace

void accept_admin_calls(AdminService& service, Operations& operations,
                        const Administration& administration,
                        const Organiser::JoinForToken& join_for_token) {
  Organiser& organiser = administration.organiser;
  const Gate gate{service, operations, token_digest(administration.token)};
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
  accept_in_halves<v1::StartMatchesRequest, v1::StartMatchesResponse>(
      gate, &AdminService::RequestStartMatches, std::bind_front(&Organiser::prepare, &organiser),
      [&organiser](const auto& /*request*/, PreparedMatches prepared) {
        return organiser.start(std::move(prepared));
      });
  accept_tournament_calls(gate, administration.director, join_for_token);
}

}  // namespace hannan
